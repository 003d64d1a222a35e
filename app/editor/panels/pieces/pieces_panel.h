#pragma once

#include <QListWidget>
#include <QStackedWidget>
#include <map>
#include <vector>

#include "editor/workbench/piece.h"

namespace ledge {

/// What can be placed, or the palette of the current tool if it has one.
class PiecesPanel : public QStackedWidget {
    Q_OBJECT

public:
    PiecesPanel();

    void setPieces(const QString& group, std::vector<Piece> pieces);
    void addPalette(const QAction& tool, QWidget* palette);

private:
    QListWidget* list_;
    std::map<QString, std::vector<Piece>> groups_;
    std::vector<Piece> rows_;
};

}  // namespace ledge
