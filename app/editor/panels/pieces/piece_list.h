#pragma once

#include <QListWidget>
#include <optional>
#include <vector>

#include "editor/tools/toolbox.h"
#include "editor/workbench/piece.h"

namespace ledge {

/// Pieces as tiles under headings. A press chooses one, and a drag from it carries its tool's pointer to the canvas, so
/// that the tool shows what letting go would make.
class PieceList : public QListWidget {
    Q_OBJECT

public:
    PieceList(Toolbox& toolbox, Canvas& canvas);

    std::vector<Piece> piecesUnder(const QString& heading) const;
    /// A new heading goes last.
    void setPieces(const QString& heading, std::vector<Piece> pieces);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Group {
        QString heading;
        std::vector<Piece> pieces;
    };

    void fill();
    /// Null for a heading, or for no item.
    const Piece* pieceOf(const QListWidgetItem* item) const;
    void choose(const Piece& piece);
    void markChosen();
    /// In the canvas's viewport; none if the mouse is elsewhere.
    std::optional<QPointF> onCanvas(const QMouseEvent& event) const;
    void sendToCanvas(QEvent::Type type, QPointF pixel, const QMouseEvent& cause);
    void leaveCanvas();

    Toolbox& toolbox_;
    Canvas& canvas_;
    std::vector<Group> groups_;
    std::vector<const Piece*> rows_;  // null for a heading
    Piece chosen_;                    // here, last: pieces that share a tool cannot be told apart by that
    bool isCarrying_ = false;
};

}  // namespace ledge
