#pragma once

#include <QStackedWidget>

#include "editor/panels/pieces/piece_list.h"

namespace ledge {

/// What can be placed, or else the palette of the current tool if it has one.
class PiecesPanel : public QStackedWidget {
    Q_OBJECT

public:
    /// It starts with those of the toolbox's tools that have a `pieceGroup`.
    PiecesPanel(Toolbox& toolbox, Canvas& canvas);

    /// Lists those of the tools that have a `pieceGroup`, after what their groups hold.
    void addTools(const QList<QAction*>& tools);
    void setPieces(const QString& heading, std::vector<Piece> pieces) { list_->setPieces(heading, std::move(pieces)); }
    /// The palette is shown, and the panel brought forward, whenever the tool becomes the current one.
    void addPalette(const QAction& tool, QWidget* palette);

private:
    void showPage(QWidget* page, const QString& title);

    PieceList* list_;
};

}  // namespace ledge
