#include "editor/canvas/canvas.h"

#include <QGraphicsItem>
#include <algorithm>
#include <utility>

#include "editor/canvas/level_layers.h"
#include "editor/canvas/marks_layer.h"
#include "editor/commands/canvas_actions.h"
#include "editor/input/canvas_input.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double followMargin = 0.15;  // share of the view that the hero is kept from each edge

/// The scene holds one item for each layer, not for each object: a layer paints what is in view, in batches.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(Overlay& layer, const Stage& stage, const QRectF& plane) : layer_(layer), stage_(stage), plane_(plane) {}

    QRectF boundingRect() const override { return plane_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        layer_.paint(*painter, stage_.sight());
    }

private:
    Overlay& layer_;
    const Stage& stage_;
    QRectF plane_;
};

enum class Depth : std::uint8_t { level, overlays, marks, tool };

}  // namespace

struct Canvas::Parts {
    Parts(Canvas& canvas, Document& document, Selection& selection, Playback& playback, ImageCache& images)
        : stage(document, selection, playback, canvas),
          level(stage, images),
          marks(stage),
          toolbox(stage),
          input(canvas, stage, toolbox),
          actions(canvas, stage, toolbox.actions()) {}

    void addLayer(QGraphicsScene& scene, Overlay& layer, Depth depth) {
        auto* item = new LayerItem(layer, stage, scene.sceneRect());
        item->setZValue(static_cast<double>(depth));
        scene.addItem(item);
    }

    Stage stage;
    LevelLayers level;
    MarksLayer marks;
    Toolbox toolbox;
    CanvasInput input;
    CanvasActions actions;

    // As last announced.
    QString hint;
    std::optional<Vec2> cursor;
    double snapStep = 0;

    bool staysFitted = true;  // to the level, until the user pans or zooms
};

Canvas::Canvas(Document& document, Selection& selection, Playback& playback, ImageCache& images, QWidget* parent)
    : PanZoomView(parent), parts_(std::make_unique<Parts>(*this, document, selection, playback, images)) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    parts_->addLayer(*scene(), parts_->level, Depth::level);
    parts_->addLayer(*scene(), parts_->marks, Depth::marks);
    parts_->addLayer(*scene(), parts_->toolbox, Depth::tool);
    connectParts();
    announce();
}

Canvas::~Canvas() = default;

QList<QAction*> Canvas::toolActions() const { return parts_->toolbox.actions(); }
const std::vector<MenuEntry>& Canvas::menuEntries() const { return parts_->actions.entries(); }
void Canvas::addOverlay(Overlay& overlay) { parts_->addLayer(*scene(), overlay, Depth::overlays); }
void Canvas::setGridShown(bool shown) { parts_->level.setGridShown(shown); }
QString Canvas::hint() const { return parts_->toolbox.tool().hint(); }
std::optional<Vec2> Canvas::cursorPosition() const { return parts_->stage.sight().cursor; }
double Canvas::snapStep() const { return parts_->stage.isSnapping() ? parts_->stage.gridSize() : 0; }
Stage& Canvas::stage() { return parts_->stage; }

void Canvas::fitLevel() {
    fit(stage().document().settings().bounds);
    parts_->staysFitted = true;
}

void Canvas::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (parts_->staysFitted) fitLevel();
}

void Canvas::connectParts() {
    Stage& stage = parts_->stage;
    CanvasInput& input = parts_->input;
    // The stage is the context of these, so that they end with the parts that they use.
    const auto refresh = [this] { announce(); };
    connect(&input, &CanvasInput::handled, &stage, refresh);
    connect(&stage, &Stage::repaintNeeded, &stage, refresh);
    connect(&stage, &Stage::snappingChanged, &stage, refresh);
    connect(&stage.document(), &Document::changed, &stage, refresh);
    connect(&stage.selection(), &Selection::changed, &stage, refresh);
    connect(&parts_->toolbox, &Toolbox::changed, &stage, refresh);
    connect(&stage.document(), &Document::changed, &stage, [this] { parts_->staysFitted = false; });
    connect(this, &Canvas::moved, &stage, [this] { parts_->staysFitted = false; });
    connect(&stage.document(), &Document::wasReset, &stage, [this] {
        fitLevel();
        announce();
    });
    connect(&stage.playback(), &Playback::frameChanged, &stage, [this] {
        followHero();
        viewport()->update();
    });
    connect(&stage.playback(), &Playback::playingChanged, &stage, [this](bool playing) {
        const Frame& frame = parts_->stage.frame();
        if (playing) reveal(sim::heroBox(frame.world.hero(), frame.after.hero.feet));
    });

    connect(&stage, &Stage::message, this, &Canvas::message);
    connect(&input, &CanvasInput::contextMenuRequested, &parts_->actions, &CanvasActions::showContextMenu);
    connect(&input, &CanvasInput::nudgeRequested, &parts_->actions, &CanvasActions::nudge);
}

void Canvas::announce() {
    viewport()->update();
    if (const QCursor wanted = parts_->input.cursor(); wanted != viewport()->cursor()) viewport()->setCursor(wanted);
    if (const QString now = hint(); std::exchange(parts_->hint, now) != now) emit hintChanged(now);
    if (const auto now = cursorPosition(); std::exchange(parts_->cursor, now) != now) emit cursorMoved(now);
    if (const double now = snapStep(); std::exchange(parts_->snapStep, now) != now) emit snapChanged(now);
}

/// Keeps a hero that is in view from running out of it. Once the user has panned away, it lets the view be.
void Canvas::followHero() {
    const Stage& stage = parts_->stage;
    if (!stage.playback().isPlaying() || stage.playback().isPaused() || parts_->input.isMouseBusy()) return;
    const Frame& frame = stage.frame();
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
