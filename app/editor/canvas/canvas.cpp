#include "editor/canvas/canvas.h"

#include <QGraphicsItem>
#include <algorithm>
#include <utility>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double followMargin = 0.15;  // share of the view that the hero is kept from each edge

/// The scene holds one item for each layer, not for each object: a layer paints what is in view, in batches.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(Overlay& layer, const Canvas& canvas) : layer_(layer), canvas_(canvas), plane_(canvas.sceneRect()) {}

    QRectF boundingRect() const override { return plane_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        layer_.paint(*painter, canvas_.view());
    }

private:
    Overlay& layer_;
    const Canvas& canvas_;
    QRectF plane_;
};

}  // namespace

Canvas::Canvas(LevelSession& session, ImageCache& images, QWidget* parent)
    : PanZoomView(parent), images_(images), level_(session), layers_(level_, images, [this] { viewport()->update(); }) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    addOverlay(layers_, Depth::level);
    addOverlay(wires_, Depth::overlays);
    addOverlay(marks_, Depth::marks);
    connect(this, &Canvas::moved, this, [this] { staysFitted_ = false; });
    follow(session);
}

void Canvas::addOverlay(Overlay& overlay, Depth depth) {
    auto* item = new LayerItem(overlay, *this);
    item->setZValue(static_cast<double>(depth));
    scene()->addItem(item);
}

void Canvas::fitLevel() {
    fit(level_.document().settings().bounds);
    staysFitted_ = true;
}

void Canvas::setCursorPosition(std::optional<Vec2> position) {
    if (std::exchange(cursor_, position) != position) emit cursorMoved(position);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (staysFitted_) fitLevel();
}

void Canvas::follow(LevelSession& session) {
    connect(&session.selection(), &Selection::changed, viewport(), qOverload<>(&QWidget::update));
    // A selection can give the timeline lanes, and what was just clicked must not then move from under the mouse.
    connect(&session.selection(), &Selection::changed, this,
            [this] { staysFitted_ = staysFitted_ && level_.selection().ids().empty(); });
    connect(&session.document(), &Document::changed, this, [this] {
        staysFitted_ = false;
        viewport()->update();
    });
    connect(&session.document(), &Document::wasReset, this, &Canvas::fitLevel);
    connect(&session.playback(), &Playback::frameChanged, this, [this] {
        followHero();
        viewport()->update();
    });
    connect(&session.playback(), &Playback::playingChanged, this, [this](bool playing) {
        const Frame& frame = level_.frame();
        if (playing) reveal(sim::heroBox(frame.world.hero(), frame.after.hero.feet));
    });
}

/// Keeps a hero that is in view from running out of it. Once the user has panned away, it lets the view be.
void Canvas::followHero() {
    if (!level_.playback().isPlaying() || level_.playback().isPaused() || !followsHero_) return;
    const Frame& frame = level_.frame();
    const Rect visible = visibleRect();
    if (!contains(visible, frame.before.hero.feet)) return;

    const Vec2 feet = sim::feetBetween(frame.before, frame.after, frame.share);
    const Rect& bounds = frame.world.settings().bounds;
    const auto overshoot = [](double at, double low, double size, double least, double most) {
        const double past = at - std::clamp(at, low + size * followMargin, low + size * (1 - followMargin));
        return std::clamp(past, std::min(least - low, 0.0), std::max(most - low - size, 0.0));
    };
    const Vec2 by{overshoot(feet.x, visible.left, visible.width, bounds.left, bounds.right()),
                  overshoot(feet.y, visible.top, visible.height, bounds.top, bounds.bottom())};
    if (const QPoint pixels = toQt(by * zoom()).toPoint(); !pixels.isNull()) panBy(pixels);
}

}  // namespace ledge
