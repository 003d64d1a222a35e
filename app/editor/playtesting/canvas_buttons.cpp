#include "editor/playtesting/canvas_buttons.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "view/palette.h"

namespace ledge {
namespace {

QFont canvasButtonFont() {
    QFont font;
    font.setPixelSize(12);
    return font;
}

}  // namespace

CanvasButtons::CanvasButtons(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
    canvas.viewport()->installEventFilter(this);
}

QSizeF CanvasButtons::sizeOf(const Button& button) {
    return {std::ceil(QFontMetricsF(canvasButtonFont()).horizontalAdvance(button.text)) + 12, 20};
}

void CanvasButtons::add(QPainter& painter, const QRectF& box, Button button) {
    const bool isUnderMouse = button.click && mouse_ && box.contains(*mouse_);
    const QColor fill = isUnderMouse && button.isFilled ? palette::text : button.color;
    const bool isFilled = button.isFilled || isUnderMouse;
    painter.setPen(button.click ? QPen(isFilled ? palette::outside : button.color) : QPen(Qt::NoPen));
    painter.setBrush(isFilled ? fill : palette::faded(palette::outside, 0.92));
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setFont(canvasButtonFont());
    painter.setPen(isFilled ? palette::outside : button.color);
    painter.drawText(box.toRect(), Qt::AlignCenter | Qt::TextSingleLine, button.text);
    shown_.push_back({box, std::move(button)});
}

bool CanvasButtons::isTaken(const QRectF& box) const {
    return std::ranges::any_of(shown_, [&](const Shown& shown) { return shown.box.intersects(box); });
}

std::optional<QRectF> CanvasButtons::find(const QString& text) const {
    const auto found = std::ranges::find_if(shown_, [&](const Shown& each) { return each.button.text.contains(text); });
    return found != shown_.end() ? std::optional(found->box) : std::nullopt;
}

bool CanvasButtons::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::MouseButtonDblClick:
            // Its first click may have put a fix under the mouse, which the second must not apply.
            if (underMouse()) return hasPress_ = true;
            [[fallthrough]];
        case QEvent::MouseButtonPress:
            return press(static_cast<QMouseEvent&>(*event));
        case QEvent::MouseMove:
            return move(static_cast<QMouseEvent&>(*event));
        case QEvent::MouseButtonRelease:
            return std::exchange(hasPress_, false);
        case QEvent::Leave:
            setMouse(std::nullopt);
            return false;
        default:
            return false;
    }
}

const CanvasButtons::Shown* CanvasButtons::underMouse() const {
    for (const Shown& shown : shown_)
        if (mouse_ && shown.button.click && shown.box.contains(*mouse_)) return &shown;
    return nullptr;
}

bool CanvasButtons::press(const QMouseEvent& event) {
    setMouse(event.position());
    if (event.button() == Qt::RightButton) emit rightPressed(canvas_.toLevel(event.position()));
    const Shown* pressed = event.buttons() == Qt::LeftButton ? underMouse() : nullptr;
    hasPress_ = pressed != nullptr;
    if (!pressed) return false;
    const std::function<void()> click = pressed->button.click;  // which may clear the buttons
    click();
    return true;
}

bool CanvasButtons::move(const QMouseEvent& event) {
    if (event.buttons() != Qt::NoButton) {
        if (!hasPress_) setMouse(std::nullopt);
        return hasPress_;
    }
    setMouse(event.position());
    if (!underMouse()) return false;
    canvas_.viewport()->setCursor(Qt::PointingHandCursor);
    return true;
}

void CanvasButtons::setMouse(std::optional<QPointF> mouse) {
    const Shown* before = underMouse();
    mouse_ = mouse;
    const Shown* now = underMouse();
    if (now == before) return;
    canvas_.viewport()->update();
    emit pointedAt(now ? now->button.fix : std::nullopt);
}

}  // namespace ledge
