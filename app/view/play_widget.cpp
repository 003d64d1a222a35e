#include "view/play_widget.h"

#include <QPainter>
#include <algorithm>
#include <optional>

#include "frame/camera.h"
#include "view/input/gamepad.h"
#include "view/input/keyboard.h"
#include "view/paint/pixel_grid.h"
#include "view/paint/scene_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void paintBanner(QPainter& painter, const QRectF& screen, const QString& title, const QString& detail) {
    const double margin = screen.height() * 0.3;
    painter.fillRect(screen, palette::faded(palette::outside, 0.35));
    painter.fillRect(screen.adjusted(0, margin, 0, -margin), palette::faded(palette::outside, 0.94));
    const auto write = [&](const QString& text, const QRectF& area, int alignment, double size, QFont::Weight weight) {
        QFont font = painter.font();
        font.setPixelSize(std::max(10, qRound(screen.height() * size)));
        font.setWeight(weight);
        painter.setFont(font);
        painter.drawText(area, Qt::AlignHCenter | Qt::TextWordWrap | alignment, text);
    };
    painter.setPen(palette::hero);
    write(title, screen.adjusted(0, 0, 0, -screen.height() * 0.54), Qt::AlignBottom, 0.085, QFont::Bold);
    painter.setPen(palette::text);
    write(detail, screen.adjusted(0, screen.height() * 0.5, 0, 0), Qt::AlignTop, 0.034, QFont::Normal);
}

}  // namespace

struct PlayWidget::Private {
    Private(const QWidget& widget, ImageCache& cache)
        : images(cache), scene(cache), gamepad(controls, [&widget] { return widget.isActiveWindow(); }) {}

    ImageCache& images;
    ScenePainter scene;
    Camera camera;
    Controls controls;
    Keyboard keyboard{controls};
    Gamepad gamepad;
    std::optional<Frame> frame;
    bool playing = false;
    QString title;
    QString detail;
    std::function<void(QPainter&, const QRectF&)> overlay;
    bool showsCounters = true;
    std::vector<CarriedCounter> carried;

    double scale = 1;  // device px for each level px
    Rect visible;

    /// Fits the camera's view into so many device px, and moves it on.
    void aim(Vec2 room) {
        if (!frame) return;
        const Vec2 view = frame->world.settings().view;
        scale = std::min(std::max(room.x, 1.0) / view.x, std::max(room.y, 1.0) / view.y);
        visible = camera.follow(*frame, scale);
    }
};

PlayWidget::PlayWidget(ImageCache& images, QWidget* parent)
    : QWidget(parent), private_(std::make_unique<Private>(*this, images)) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&images, &ImageCache::changed, this, qOverload<>(&QWidget::update));
    connect(&private_->controls, &Controls::pressed, this, [this](Control control) {
        if (control == Control::restart) emit restartRequested();
        if (control == Control::pause) emit pauseRequested();
        if (control == Control::leave) emit leaveRequested();
        emit controlPressed(control);
    });
    connect(&private_->controls, &Controls::heldChanged, this, [this](Control control, bool held) {
        if (control == Control::rewind) emit rewindingChanged(held);
    });
}

PlayWidget::~PlayWidget() = default;

void PlayWidget::setFrame(const Frame& frame) {
    private_->frame = frame;
    private_->aim(toVec2(size()) * devicePixelRatioF());
    update();
}

bool PlayWidget::isPlaying() const { return private_->playing; }

void PlayWidget::setPlaying(bool playing) {
    private_->playing = playing;
    private_->gamepad.setEnabled(playing);
    if (playing) return;
    private_->controls.releaseAll(InputDevice::keyboard);
    private_->controls.take();
}

Buttons PlayWidget::takeButtons(const UpUse& use) { return private_->controls.take(use); }

void PlayWidget::setBanner(const QString& title, const QString& detail) {
    private_->title = title;
    private_->detail = detail;
    update();
}

void PlayWidget::setOverlay(std::function<void(QPainter&, const QRectF&)> paint) {
    private_->overlay = std::move(paint);
}

void PlayWidget::setCountersShown(bool shown) { private_->showsCounters = shown; }
std::span<const CarriedCounter> PlayWidget::carriedCounters() const { return private_->carried; }
void PlayWidget::setCarriedCounters(std::vector<CarriedCounter> counters) { private_->carried = std::move(counters); }

Rect PlayWidget::visibleRect() const { return private_->visible; }

QSize PlayWidget::sizeHint() const { return {320, 180}; }

bool PlayWidget::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate)
        private_->controls.releaseAll(InputDevice::keyboard);
    if (!isPlaying() || !private_->keyboard.handle(*event)) return QWidget::event(event);
    event->accept();
    return true;
}

void PlayWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette::outside);
    if (!private_->frame) return;

    const double density = devicePixelRatioF();
    const Vec2 room = toVec2(size()) * density;
    private_->aim(room);
    const Rect& visible = private_->visible;
    const Vec2 corner = snapped((room - visible.size() * private_->scale) / 2, 1) / density;

    painter.save();
    painter.translate(toQt(corner));
    painter.scale(private_->scale / density, private_->scale / density);
    painter.translate(toQt(-visible.topLeft()));
    const QRectF shown = toQt(visible) & toQt(private_->frame->world.settings().bounds);
    painter.setClipRect(shown);
    private_->scene.paint(painter, *private_->frame, toRect(shown), visible.centre());
    painter.restore();

    const QRectF picture(toQt(corner), toQtSize(visible.size() * private_->scale / density));
    if (private_->showsCounters)
        paintCounterBar(painter, *private_->frame, private_->images, picture, private_->carried);
    if (!private_->title.isEmpty()) paintBanner(painter, rect(), private_->title, private_->detail);
    if (private_->overlay) private_->overlay(painter, picture);
}

}  // namespace ledge
