#include "editor/playtesting/canvas_buttons.h"

#include <QMouseEvent>
#include <algorithm>
#include <utility>

#include "view/palette.h"

namespace ledge {
namespace {

constexpr int canvasButtonPadding = 6;  // px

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
    const QFontMetrics font(canvasButtonFont());
    const int note = button.note.isEmpty() ? 0 : font.horizontalAdvance(button.note) + 2 * canvasButtonPadding;
    return QSize(font.horizontalAdvance(button.text) + note + 2 * canvasButtonPadding, font.height() + 5);
}

void CanvasButtons::add(QPainter& painter, const QRectF& box, Button button) {
    const bool isUnderMouse = button.click && mouse_ && box.contains(*mouse_);
    const bool isFilled = button.look == Look::filled || isUnderMouse;
    const QColor fill = isUnderMouse && button.look == Look::filled ? palette::text : button.color;
    const QColor dark = palette::outside;
    painter.setPen(button.look == Look::outlined && !isFilled ? button.color : dark);
    painter.setBrush(isFilled ? fill : dark);
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRect room = box.toRect().adjusted(canvasButtonPadding, 0, -canvasButtonPadding, 0);
    constexpr int inOneLine = Qt::TextSingleLine | Qt::TextDontClip | Qt::AlignVCenter;
    painter.setFont(canvasButtonFont());
    painter.setPen(isFilled ? palette::outside : button.color);
    painter.drawText(room, inOneLine | (button.note.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft), button.text);
    painter.drawText(room, inOneLine | Qt::AlignRight, button.note);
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
    canvas_.viewport()->setCursor(Qt::ArrowCursor);
    return true;
}

void CanvasButtons::setMouse(std::optional<QPointF> mouse) {
    const Shown* before = underMouse();
    mouse_ = mouse;
    const Shown* now = underMouse();
    if (now != before) canvas_.viewport()->update();
    const std::optional<std::size_t> fix = now ? now->button.fix : std::nullopt;
    if (std::exchange(pointedAt_, fix) != fix) emit pointedAt(fix);
}

}  // namespace ledge
