#pragma once

#include <QLabel>
#include <QPushButton>
#include <vector>

#include "editor/playtesting/fix_offer.h"

namespace ledge {

/// The Playtest panel's last column: what there is to say of the level or the chosen jump, and the fixes on offer.
class FixColumn : public QWidget {
    Q_OBJECT

public:
    FixColumn(Workbench& workbench, PlaytestWatch& watch, const JumpChoice& choice, FixOffer& offer);

    void refresh();

signals:
    /// For the chosen jump, or else the worst place.
    void fixRequested();

private:
    class FixButton;

    struct Words {
        QString heading;
        QString detail;
    };

    Words words() const;
    Words wordsOn(const JumpChance& jump) const;
    Words wordsOnFailure() const;

    Workbench& workbench_;
    const PlaytestWatch& watch_;
    const JumpChoice& choice_;
    const FixOffer& offer_;
    QLabel* heading_;
    QLabel* detail_;
    QPushButton* run_;
    QPushButton* search_;
    QPushButton* cancel_;
    std::vector<FixButton*> fixes_;
};

}  // namespace ledge
