#include "editor/canvas/level_layers.h"

#include <QPainterPath>
#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/tiny_body_painter.h"
#include "editor/canvas/track_painter.h"
#include "view/paint/body_painter.h"
#include "view/paint/hero_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostDetailedTracks = 80;
constexpr double detailZoom = 0.2;      // further out, dots and arrows would bury the level
constexpr double closestGridLines = 7;  // screen px
constexpr int linesPerMajor = 4;
constexpr double tinyBodyZoom = 0.1;  // closer than this, too few bodies are tiny enough to be worth a pass

void paintGridLines(QPainter& painter, const Rect& area, double step, const QColor& color) {
    std::vector<QLineF> lines;
    for (double i = std::ceil(area.left / step); i * step <= area.right(); ++i)
        lines.emplace_back(i * step, area.top, i * step, area.bottom());
    for (double i = std::ceil(area.top / step); i * step <= area.bottom(); ++i)
        lines.emplace_back(area.left, i * step, area.right(), i * step);
    painter.setPen(gizmo::pen(color, 0));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void paintGrid(QPainter& painter, const Rect& area, double step, double zoom, const QColor& background) {
    while (step * zoom < closestGridLines) step *= linesPerMajor;
    const QColor color = palette::faded(background.lightness() > 128 ? Qt::black : Qt::white, 0.035);
    paintGridLines(painter, area, step, color);
    paintGridLines(painter, area, step * linesPerMajor, color);
}

/// Bodies that follow each other mostly look alike, so this looks a colour up only when the look changes.
class BodyColors {
public:
    const QColor& of(const sim::Body& body) {
        const bool isAlike = last_ && last_->details == body.details && last_->kind.data() == body.kind.data() &&
                             last_->role->index() == body.role->index() && last_->harmful == body.harmful;
        if (!isAlike) color_ = palette::of(body);
        last_ = &body;
        return color_;
    }

private:
    const sim::Body* last_ = nullptr;
    QColor color_;
};

/// Art that repeats goes on past the bounds, where no player sees it.
void dimOutside(QPainter& painter, const QRectF& visible, const QRectF& inside) {
    QPainterPath frame;
    frame.addRect(visible);
    frame.addRect(inside);
    painter.fillPath(frame, palette::faded(palette::outside, 0.7));
}

}  // namespace

LevelLayers::LevelLayers(const ShownLevel& level, ImageCache& images, const std::function<void()>& requestRepaint)
    : level_(level),
      requestRepaint_(requestRepaint),
      images_(images),
      art_(images),
      still_([this](QPainter& painter, const CanvasView& part, bool whole) { paintStill(painter, part, whole); },
             QImage::Format_RGB32, requestRepaint),
      front_([this](QPainter& painter, const CanvasView& part,
                    bool) { art_.paint(painter, shownArt_, ArtDepth::inFront, part.visible, std::nullopt); },
             QImage::Format_ARGB32_Premultiplied, requestRepaint) {
    connect(&level.extents(), &ExtentIndex::damaged, this, [this](const Rect& area) { still_.damage(area); });
    connect(&level.extents(), &ExtentIndex::damagedAll, this, &LevelLayers::damageAll);
    connect(&images, &ImageCache::changed, this, &LevelLayers::damageAll);
}

void LevelLayers::paint(QPainter& painter, const CanvasView& view) {
    followSettings();
    still_.paint(painter, view);
    paintMoving(painter, view);
    const auto isInFront = [](const ArtLayer& layer) { return layer.inFront && layer.visible; };
    if (std::any_of(shownArt_->layers.begin(), shownArt_->layers.end(), isInFront)) front_.paint(painter, view);
}

void LevelLayers::setGridShown(bool shown) {
    gridShown_ = shown;
    damageAll();
}

void LevelLayers::paintStill(QPainter& painter, const CanvasView& part, bool whole) {
    const QRectF inside = toQt(level_.document().settings().bounds).intersected(toQt(part.visible));
    const QColor background = palette::backgroundOf(*shownArt_);
    painter.fillRect(toQt(part.visible), palette::outside);
    painter.fillRect(inside, background);
    art_.paint(painter, shownArt_, ArtDepth::behind, part.visible, std::nullopt);
    if (!shownArt_->layers.empty()) dimOutside(painter, toQt(part.visible), inside);
    if (gridShown_ && !inside.isEmpty()) paintGrid(painter, toRect(inside), shownGridSize_, part.zoom, background);

    const auto skips = [this](const sim::Body& body) { return level_.isHidden(body); };
    paintBodies(painter, level_.frame(), images_, part.visible, {BodyPass::still, true, skips});
    paintTracks(painter, part, whole);
}

void LevelLayers::paintTracks(QPainter& painter, const CanvasView& part, bool whole) {
    std::vector<const sim::Body*> bodies;
    level_.extents().forEachIn(part.visible, [&](const sim::Body& body) {
        if (body.mover && !level_.isHidden(body)) bodies.push_back(&body);
    });
    crowded_ = part.zoom < detailZoom || bodies.size() > mostDetailedTracks || (crowded_ && !whole);
    if (crowded_) return paintPlainTracks(painter, level_.document().world(), bodies);

    std::sort(bodies.begin(), bodies.end(), [](const sim::Body* a, const sim::Body* b) { return a->order < b->order; });
    for (const sim::Body* body : bodies) paintGuides(painter, level_.document(), *body, part.zoom);
}

void LevelLayers::paintMoving(QPainter& painter, const CanvasView& view) {
    const bool hasTinyBodies = view.zoom < tinyBodyZoom;
    const auto skips = [&](const sim::Body& body) {
        return (hasTinyBodies && TinyBodyPainter::isTiny(body, view.zoom)) || level_.isHeld(body) ||
               level_.isHidden(body);
    };
    if (!hasTinyBodies || !paintTinyBodies(painter, view))
        paintBodies(painter, level_.frame(), images_, view.visible, {BodyPass::moving, true, skips});
    level_.forEachHeld([&](const sim::Body& body) {
        if (!isStill(body) && !level_.isHidden(body)) paintBody(painter, body, level_.poseOf(body), images_);
    });
    paintHero(painter, level_.frame());
}

/// Returns whether nothing larger moves in view.
bool LevelLayers::paintTinyBodies(QPainter& painter, const CanvasView& view) const {
    TinyBodyPainter tiny(painter);
    BodyColors colors;
    bool onlyTiny = true;
    const Frame& frame = level_.frame();
    const Clock clock = sim::clockOf(frame.world, frame.after);  // this far out, less than a tick cannot be seen
    sim::forEachBodyIn(frame.world, frame.after, view.visible, [&](const sim::Body& body) {
        if (isStill(body) || level_.isHeld(body) || level_.isHidden(body)) return;
        if (!TinyBodyPainter::isTiny(body, view.zoom))
            onlyTiny = false;
        else if (const sim::Pose pose = sim::poseOf(frame.world, frame.after, body, clock); pose.present)
            tiny.fill(sim::boundsOf(body, pose), colors.of(body));
    });
    return onlyTiny;
}

void LevelLayers::followSettings() {
    const std::shared_ptr<const Art>& art = level_.document().settings().art;
    if (art == shownArt_ && level_.gridSize() == shownGridSize_) return;
    shownArt_ = art;
    shownGridSize_ = level_.gridSize();
    still_.damageAll();
    front_.damageAll();
}

void LevelLayers::damageAll() {
    still_.damageAll();
    front_.damageAll();
    requestRepaint_();
}

}  // namespace ledge
