#include "editor/input/canvas_input.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <chrono>
#include <utility>

namespace ledge {
namespace {

using namespace std::chrono_literals;

constexpr double dragThreshold = 4;       // screen px that a click may slip
constexpr double fastestEdgeScroll = 24;  // screen px a frame

Vec2 arrowDirection(int key) {
    switch (key) {
        case Qt::Key_Left:
            return {-1, 0};
        case Qt::Key_Right:
            return {1, 0};
        case Qt::Key_Up:
            return {0, -1};
        case Qt::Key_Down:
            return {0, 1};
        default:
            return {};
    }
}

Qt::KeyboardModifier modifierOf(int key) {
    if (key == Qt::Key_Shift) return Qt::ShiftModifier;
    return key == Qt::Key_Control ? Qt::ControlModifier : Qt::NoModifier;
}

bool isEnter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

bool isTakeBack(const QKeyEvent& event) {
    return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.matches(QKeySequence::Undo);
}

}  // namespace

CanvasInput::CanvasInput(EditContext& context, Toolbox& toolbox)
    : canvas_(context.canvas()),
      context_(context),
      toolbox_(toolbox),
      releaseWatch_(*canvas_.viewport(), [this] { loseMouse(); }) {
    canvas_.installEventFilter(this);
    canvas_.viewport()->installEventFilter(this);
    canvas_.viewport()->setMouseTracking(true);
    canvas_.setContextMenuPolicy(Qt::PreventContextMenu);  // a right click may instead finish a drawing
    edgeScroll_.setInterval(16ms);
    edgeScroll_.callOnTimeout(this, &CanvasInput::scrollAtEdge);

    connect(&canvas_, &PanZoomView::moved, this, &CanvasInput::track);
    connect(&context.document(), &Document::changed, this, &CanvasInput::interrupt);
    connect(&context.selection(), &Selection::changed, this, &CanvasInput::interrupt);
    connect(&toolbox, &Toolbox::aboutToChange, this, [this] {
        interrupt();
        callTool([](Tool& tool) { tool.finish(); });
    });
    connect(&toolbox, &Toolbox::changed, this, &CanvasInput::track);
    connect(&context.document(), &Document::wasReset, this, [this] {
        pressedAt_.reset();
        callTool([](Tool& tool) { tool.cancel(); });
    });
    connect(&context.playback(), &Playback::playingChanged, this, [this](bool playing) {
        spaceHeld_ = false;
        if (playing && !pressedAt_) callTool([](Tool& tool) { tool.finish(); });
    });
}

QCursor CanvasInput::cursor() const {
    if (panFrom_) return Qt::ClosedHandCursor;
    return spaceHeld_ && !pressedAt_ ? QCursor(Qt::OpenHandCursor) : toolbox_.tool().cursor();
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event) {
    const bool used = watched == &canvas_ ? keyEvent(*event) : mouseEvent(*event);
    if (used) {
        event->accept();
        emit handled();
    }
    return used;
}

bool CanvasInput::mouseEvent(QEvent& event) {
    switch (event.type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            press(static_cast<QMouseEvent&>(event));
            return true;
        case QEvent::MouseMove:
            move(static_cast<QMouseEvent&>(event));
            return true;
        case QEvent::MouseButtonRelease:
            release(static_cast<QMouseEvent&>(event));
            return true;
        case QEvent::Leave:
            if (isMouseBusy()) return false;
            mouse_.reset();
            context_.setPointer({});
            context_.snapper().forget();
            return true;
        default:
            return false;
    }
}

void CanvasInput::press(const QMouseEvent& event) {
    aim(event.position(), event.modifiers());
    const Pointer pointer = *context_.pointer();
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceHeld_)) {
        panFrom_ = event.position().toPoint();
    } else if (event.button() == Qt::RightButton) {
        if (pressedAt_) return escape();
        if (toolbox_.tool().isBusy()) return callTool([](Tool& tool) { tool.finish(); });
        callTool([&](Tool& tool) { isRightDown_ = tool.pressRight(pointer); });
        if (!isRightDown_) emit contextMenuRequested(event.globalPosition().toPoint());
    } else if (event.button() == Qt::LeftButton) {
        interrupt();  // in case the last release was lost unnoticed
        callTool([&](Tool& tool) {
            if (event.type() == QEvent::MouseButtonDblClick && tool.doubleClick(pointer)) return;
            pressedAt_ = pointer.at;
            dragging_ = false;
            tool.press(pointer);
        });
    }
}

void CanvasInput::move(const QMouseEvent& event) {
    aim(event.position(), event.modifiers());
    if (!panFrom_) return track();
    const QPoint pixel = event.position().toPoint();
    canvas_.panBy(*std::exchange(panFrom_, pixel) - pixel);
}

void CanvasInput::release(const QMouseEvent& event) {
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && !pressedAt_)) panFrom_.reset();
    if (event.button() == Qt::RightButton && std::exchange(isRightDown_, false)) {
        aim(event.position(), event.modifiers());
        callTool([this](Tool& tool) { tool.releaseRight(*context_.pointer()); });
    }
    if (event.button() != Qt::LeftButton || !pressedAt_) return;
    if (event.position() != mouse_ || event.modifiers() != modifiers_) move(event);
    pressedAt_.reset();
    callTool([this](Tool& tool) { dragging_ ? tool.drop() : tool.click(*context_.pointer()); });
    context_.snapper().forget();
    track();
}

void CanvasInput::aim(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    mouse_ = pixel;
    modifiers_ = modifiers;
    context_.setPointer(Pointer{canvas_.toLevel(pixel), modifiers.testFlag(Qt::ShiftModifier),
                                modifiers.testFlag(Qt::ControlModifier), modifiers.testFlag(Qt::AltModifier)});
}

void CanvasInput::track() {
    if (!mouse_ || inTool_) return;
    aim(*mouse_, modifiers_);
    const Pointer pointer = *context_.pointer();
    context_.snapper().forget();
    if (!pressedAt_) return callTool([&](Tool& tool) { tool.hover(pointer); });

    dragging_ = dragging_ || distance(*pressedAt_, pointer.at) >= context_.pixels(dragThreshold);
    if (!dragging_) return;
    callTool([&](Tool& tool) { tool.drag(pointer); });
    if (!edgeScroll_.isActive() && !canvas_.viewport()->rect().contains(mouse_->toPoint())) edgeScroll_.start();
}

void CanvasInput::scrollAtEdge() {
    const QSize size = canvas_.viewport()->size();
    const auto speed = [](double at, double room) {
        const double beyond = at - std::clamp(at, 0.0, room);
        return qRound(std::clamp(beyond / 3, -fastestEdgeScroll, fastestEdgeScroll));
    };
    const QPoint by =
        pressedAt_ && mouse_ ? QPoint(speed(mouse_->x(), size.width()), speed(mouse_->y(), size.height())) : QPoint();
    if (by.isNull()) return edgeScroll_.stop();
    canvas_.panBy(by);
}

bool CanvasInput::keyEvent(QEvent& event) {
    if (event.type() == QEvent::FocusOut) spaceHeld_ = false;
    if (event.type() == QEvent::ShortcutOverride) return claims(static_cast<QKeyEvent&>(event));
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease) return false;

    const auto& key = static_cast<QKeyEvent&>(event);
    const bool down = event.type() == QEvent::KeyPress;
    if (const Qt::KeyboardModifier modifier = modifierOf(key.key()); modifier != Qt::NoModifier) {
        modifiers_.setFlag(modifier, down);
        track();
        return true;
    }
    if (key.key() == Qt::Key_Space) {
        if (!key.isAutoRepeat()) spaceHeld_ = down && !context_.playback().isPlaying();
        return true;
    }
    return down && pressKey(key);
}

/// The keys that come before the window's shortcuts just now.
bool CanvasInput::claims(const QKeyEvent& event) const {
    const Tool& tool = toolbox_.tool();
    if (event.key() == Qt::Key_Escape || isEnter(event.key())) return tool.isBusy() || pressedAt_;
    return (isTakeBack(event) && tool.canTakeBack()) || tool.takesKey(event);
}

bool CanvasInput::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        escape();
    } else if (isEnter(event.key()) || (isTakeBack(event) && toolbox_.tool().canTakeBack())) {
        interrupt();
        callTool([&](Tool& tool) { isEnter(event.key()) ? tool.finish() : tool.takeBack(); });
    } else if (toolbox_.tool().takesKey(event)) {
        interrupt();
        callTool([&](Tool& tool) { tool.pressKey(event); });
    } else if (const Vec2 direction = arrowDirection(event.key()); direction != Vec2{}) {
        const double step = event.modifiers() & Qt::ShiftModifier ? context_.gridSize() : 1;
        if (!context_.playback().isPlaying()) emit nudgeRequested(direction * step, event.isAutoRepeat());
    } else {
        return false;
    }
    return true;
}

/// Each press backs out of one thing.
void CanvasInput::escape() {
    if (pressedAt_ || toolbox_.tool().isBusy()) {
        pressedAt_.reset();
        callTool([](Tool& tool) { tool.cancel(); });
        context_.snapper().forget();
    } else if (context_.playback().isPlaying()) {
        context_.playback().stop();
    } else if (!context_.cells().empty()) {
        context_.selectCells({});
    } else if (toolbox_.tool().usesSelection() || !toolbox_.chooseFirst()) {
        context_.selection().set({});
    }
}

void CanvasInput::callTool(FunctionRef<void(Tool&)> call) {
    {
        const QScopedValueRollback guard(inTool_, true);
        call(toolbox_.tool());
    }
    emit handled();
}

void CanvasInput::interrupt() {
    if (inTool_ || !pressedAt_) return;
    pressedAt_.reset();
    callTool([](Tool& tool) { tool.abandonDrag(); });
    context_.snapper().forget();
}

void CanvasInput::loseMouse() {
    panFrom_.reset();
    interrupt();
    emit handled();
}

}  // namespace ledge
