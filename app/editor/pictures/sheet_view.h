#pragma once

#include <QImage>
#include <functional>
#include <optional>

#include "editor/canvas/pan_zoom_view.h"
#include "editor/pictures/sheet_grid.h"

namespace ledge {

/// Shows a sheet, on which the user drags a box or clicks. The wheel and the middle button pan it; Ctrl with the wheel,
/// + and - zoom it, and 0 fits it. Boxes and points are in px of the sheet.
class SheetView : public PanZoomView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    /// Fits it to the view, and keeps it so until the user pans or zooms. `size` is the sheet's own, if the image is a
    /// reduced copy.
    void setSheet(const QImage& image, std::optional<QSize> size = {});
    const QImage& image() const { return image_; }
    QSize sheetSize() const { return size_; }
    void fitSheet();

    /// With a grid, its lines are shown and a box is whole tiles.
    void setGrid(const std::optional<SheetGrid>& grid);
    const std::optional<SheetGrid>& grid() const { return grid_; }
    /// Turns what was dragged over, or the one pixel clicked, into the box, in place of the grid. Empty leaves the box.
    void setSnap(std::function<QRect(const QRect&)> snap) { snap_ = std::move(snap); }

    /// Empty for none. It sends no signal.
    void setBox(const QRect& box);
    QRect box() const { return box_; }
    /// If not, the user can only click.
    void setBoxEditable(bool editable) { isBoxEditable_ = editable; }
    /// Whether a drag that starts on an edge of the box moves that edge. Off at first.
    void setEdgesDraggable(bool draggable) { areEdgesDraggable_ = draggable; }

    /// Draws over the sheet and under the box, in px of the sheet.
    void setMarks(std::function<void(QPainter&)> marks);

    QSize sizeHint() const override { return {420, 320}; }

signals:
    /// By the user, at each step of a drag.
    void boxChanged(const QRect& box);
    /// At the end of a drag, or of a click that gave a box.
    void boxChosen(const QRect& box);
    /// At each step of a drag and at its end, whether or not the box is editable.
    void swept(QPoint from, QPoint to, bool isOver);
    void clicked(QPoint pixel);
    void doubleClicked(QPoint pixel);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Press {
        QPointF position;  // in the viewport
        QPoint pixel;
        Qt::Edges edges;  // of the box, which the drag moves
        QRect box;        // as it was
        bool isDrag = false;
    };

    QPoint pixelAt(QPointF position) const;
    Qt::Edges edgesAt(QPointF position) const;
    QRect snapped(const QRect& box) const;
    QRect draggedTo(QPointF position) const;
    bool changeBox(const QRect& box);
    void drawGrid(QPainter& painter, const QRect& exposed) const;
    void drawBox(QPainter& painter) const;

    QImage image_;
    QImage reduced_;  // smoothly, for when it is shown smaller than it is
    QSize size_{0, 0};
    std::optional<SheetGrid> grid_;
    std::function<QRect(const QRect&)> snap_;
    std::function<void(QPainter&)> marks_;
    QRect box_;
    std::optional<Press> press_;
    QPoint lastPosition_;
    bool isBoxEditable_ = true;
    bool areEdgesDraggable_ = false;
    bool isFitted_ = true;
};

}  // namespace ledge
