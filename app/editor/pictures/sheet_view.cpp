#include "editor/pictures/sheet_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// In screen px.
constexpr double edgeReach = 4;
constexpr double smallestGridStep = 5;
constexpr int checkerSide = 8;
constexpr int fitMargin = 4;

QBrush checkers() {
    QImage tile(2 * checkerSide, 2 * checkerSide, QImage::Format_RGB32);
    tile.fill(palette::raised);
    QPainter painter(&tile);
    for (const int at : {0, checkerSide}) painter.fillRect(at, at, checkerSide, checkerSide, palette::border);
    painter.end();
    return {tile};
}

QPen screenPen(const QColor& color, double width) {
    QPen pen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    if (across) return Qt::SizeHorCursor;
    return down ? Qt::SizeVerCursor : Qt::CrossCursor;
}

}  // namespace

SheetView::SheetView(QWidget* parent) : PanZoomView(parent) {
    setAccessibleName(tr("Sheet"));
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    connect(this, &PanZoomView::moved, this, [this] { isFitted_ = false; });
}

void SheetView::setSheet(const QImage& image, std::optional<QSize> size) {
    image_ = image;
    reduced_ = {};
    size_ = size.value_or(image.size());
    press_.reset();
    fitSheet();
    viewport()->update();
}

void SheetView::fitSheet() {
    if (!size_.isEmpty()) {
        const QSizeF room = (viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin)).expandedTo({1, 1});
        const double most = std::min(room.width() / size_.width(), room.height() / size_.height());
        setZoom(most < 2 ? most : std::floor(most));
        panBy((toPixel(toVec2(QSizeF(size_)) / 2) - QRectF(viewport()->rect()).center()).toPoint());
    }
    isFitted_ = true;
}

void SheetView::setGrid(const std::optional<SheetGrid>& grid) {
    grid_ = grid && !grid->tile.isEmpty() ? grid : std::nullopt;
    viewport()->update();
}

void SheetView::setBox(const QRect& box) {
    box_ = box;
    viewport()->update();
}

void SheetView::setMarks(std::function<void(QPainter&)> marks) {
    marks_ = std::move(marks);
    viewport()->update();
}

void SheetView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, palette::outside);
    if (image_.isNull()) return;
    const QRect sheet({}, size_);
    QBrush backing = checkers();
    backing.setTransform(QTransform::fromScale(1 / zoom(), 1 / zoom()));
    painter->fillRect(sheet, backing);

    const QSize shown = (QSizeF(size_) * zoom() * devicePixelRatioF()).toSize().expandedTo({1, 1});
    const bool isReduced = shown.width() < image_.width();
    if (isReduced && reduced_.size() != shown)
        reduced_ = image_.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter->drawImage(sheet, isReduced ? reduced_ : image_);

    if (grid_) drawGrid(*painter, exposed.toAlignedRect());
    if (marks_) {
        painter->save();
        marks_(*painter);
        painter->restore();
    }
    if (!box_.isEmpty()) drawBox(*painter);
}

void SheetView::drawGrid(QPainter& painter, const QRect& exposed) const {
    if (std::min(grid_->tile.width(), grid_->tile.height()) * zoom() < smallestGridStep) return;
    const QRect cells =
        grid_->cellsOn(size_) & QRect(grid_->cellAt(exposed.topLeft()), grid_->cellAt(exposed.bottomRight()));
    if (cells.isEmpty()) return;
    const QRectF all = grid_->tileAt(cells.topLeft()) | grid_->tileAt(cells.bottomRight());
    QList<QLineF> lines;
    for (int column = cells.left(); column <= cells.right(); ++column) {
        const QRectF tile = grid_->tileAt({column, 0});
        lines.append({tile.left(), all.top(), tile.left(), all.bottom()});
        if (grid_->spacing.width() > 0 || column == cells.right())
            lines.append({tile.right(), all.top(), tile.right(), all.bottom()});
    }
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const QRectF tile = grid_->tileAt({0, row});
        lines.append({all.left(), tile.top(), all.right(), tile.top()});
        if (grid_->spacing.height() > 0 || row == cells.bottom())
            lines.append({all.left(), tile.bottom(), all.right(), tile.bottom()});
    }
    painter.setPen(screenPen(palette::faded(palette::outside, 0.55), 1));
    painter.drawLines(lines);
}

void SheetView::drawBox(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {screenPen(palette::outside, 4), screenPen(palette::accent, 2)}) {
        painter.setPen(pen);
        painter.drawRect(QRectF(box_));
    }
}

QPoint SheetView::pixelAt(QPointF position) const {
    const Vec2 point = toLevel(position);
    const auto within = [](double at, int length) {
        return static_cast<int>(std::clamp(std::floor(at), 0.0, std::max(length - 1.0, 0.0)));
    };
    return {within(point.x, size_.width()), within(point.y, size_.height())};
}

Qt::Edges SheetView::edgesAt(QPointF position) const {
    if (!isBoxEditable_ || !areEdgesDraggable_ || box_.isEmpty()) return {};
    const QRectF box = viewportTransform().mapRect(QRectF(box_));
    if (!box.adjusted(-edgeReach, -edgeReach, edgeReach, edgeReach).contains(position)) return {};
    const bool isLeft = position.x() < box.center().x();
    const bool isAbove = position.y() < box.center().y();
    Qt::Edges edges;
    if (std::abs(position.x() - (isLeft ? box.left() : box.right())) <= edgeReach)
        edges |= isLeft ? Qt::LeftEdge : Qt::RightEdge;
    if (std::abs(position.y() - (isAbove ? box.top() : box.bottom())) <= edgeReach)
        edges |= isAbove ? Qt::TopEdge : Qt::BottomEdge;
    return edges;
}

QRect SheetView::snapped(const QRect& box) const {
    if (snap_) return snap_(box);
    if (grid_) return grid_->snapped(box, size_);
    return box.size() == QSize(1, 1) ? QRect() : box;
}

QRect SheetView::draggedTo(QPointF position) const {
    const QPoint pixel = pixelAt(position);
    if (!press_->edges) return snapped(QRect::span(press_->pixel, pixel));
    QRect box = press_->box;
    if (press_->edges & Qt::LeftEdge) box.setLeft(std::min(pixel.x(), box.right()));
    if (press_->edges & Qt::RightEdge) box.setRight(std::max(pixel.x(), box.left()));
    if (press_->edges & Qt::TopEdge) box.setTop(std::min(pixel.y(), box.bottom()));
    if (press_->edges & Qt::BottomEdge) box.setBottom(std::max(pixel.y(), box.top()));
    return grid_ ? snapped(box) : box;
}

bool SheetView::changeBox(const QRect& box) {
    if (!isBoxEditable_ || box.isEmpty()) return false;
    if (box == box_) return true;
    setBox(box);
    emit boxChanged(box);
    return true;
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->pos();
    if (event->button() != Qt::LeftButton || size_.isEmpty()) return;
    press_ = Press{event->position(), pixelAt(event->position()), edgesAt(event->position()), box_};
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::MiddleButton) panBy(lastPosition_ - event->pos());
    lastPosition_ = event->pos();
    if (!press_ || !(event->buttons() & Qt::LeftButton))
        return viewport()->setCursor(cursorFor(edgesAt(event->position())));
    if ((event->position() - press_->position).manhattanLength() >= edgeReach) press_->isDrag = true;
    if (!press_->isDrag) return;
    changeBox(draggedTo(event->position()));
    emit swept(press_->pixel, pixelAt(event->position()), false);
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_) return;
    const Press press = *press_;
    const QRect box = press.isDrag ? draggedTo(event->position()) : snapped({press.pixel, QSize(1, 1)});
    press_.reset();
    if (!press.isDrag && !QRectF({}, size_).contains(toQt(toLevel(press.position)))) return;
    if (changeBox(box)) emit boxChosen(box);
    if (press.isDrag)
        emit swept(press.pixel, pixelAt(event->position()), true);
    else
        emit clicked(press.pixel);
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return mousePressEvent(event);
    // The second press of a quick pair may start a drag.
    mousePressEvent(event);
    if (QRectF({}, size_).contains(toQt(toLevel(event->position())))) emit doubleClicked(pixelAt(event->position()));
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal:
            return stepZoom(1);
        case Qt::Key_Minus:
            return stepZoom(-1);
        case Qt::Key_0:
            return fitSheet();
        default:
            PanZoomView::keyPressEvent(event);
    }
}

void SheetView::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (isFitted_) fitSheet();
}

}  // namespace ledge
