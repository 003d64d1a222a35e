#pragma once

#include <QTreeWidget>

#include "editor/playtesting/jump_choice.h"

namespace ledge {

/// The Playtest panel's list of jumps. To pick a row is to choose that jump.
class JumpList : public QTreeWidget {
    Q_OBJECT

public:
    JumpList(const Document& document, const PlaytestWatch& watch, JumpChoice& choice);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listJumps();
    void chooseCurrent();

    const Document& document_;
    const PlaytestWatch& watch_;
    JumpChoice& choice_;
    std::vector<JumpChance> listed_;
};

}  // namespace ledge
