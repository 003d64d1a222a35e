#include "editor/canvas/level_layers.h"

#include <QPainterPath>
#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/tiny_body_painter.h"
#include "editor/canvas/track_painter.h"
#include "frame/body_look.h"
#include "view/paint/collision_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostDetailedTracks = 80;
constexpr double detailZoom = 0.2;      // further out, dots and arrows would bury the level
constexpr double closestGridLines = 7;  // screen px
constexpr int linesPerMajor = 4;
constexpr double dimmedArtOpacity = 0.3;
constexpr double tinyBodyZoom = 0.1;  // closer than this, too few bodies are tiny enough to be worth a pass

/// Each line is a pale one beside a dark one, so that either shows whatever is under them.
void paintGridLines(QPainter& painter, const Rect& area, double step) {
    std::vector<QLineF> lines;
    for (double i = std::ceil(area.left / step); i * step <= area.right(); ++i)
        lines.emplace_back(i * step, area.top, i * step, area.bottom());
    for (double i = std::ceil(area.top / step); i * step <= area.bottom(); ++i)
        lines.emplace_back(area.left, i * step, area.right(), i * step);
    painter.setPen(gizmo::pen(palette::faded(Qt::white, 0.035), 0));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));

    const double pixel = 1 / painter.deviceTransform().m11();
    for (QLineF& line : lines) line.translate(-pixel, -pixel);
    painter.setPen(gizmo::pen(palette::faded(Qt::black, 0.07), 0));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void paintGrid(QPainter& painter, const Rect& area, double step, double zoom) {
    while (step * zoom < closestGridLines) step *= linesPerMajor;
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGridLines(painter, area, step);
    paintGridLines(painter, area, step * linesPerMajor);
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

QRectF partInside(const ShownLevel& level, const Rect& visible) {
    return level.isPrefab() ? toQt(visible) : toQt(level.document().settings().bounds).intersected(toQt(visible));
}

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
      front_([this](QPainter& painter, const CanvasView& part, bool whole) { paintFront(painter, part, whole); },
             QImage::Format_ARGB32_Premultiplied, requestRepaint) {
    connect(&level.extents(), &ExtentIndex::damaged, this, [this](const Rect& area) {
        still_.damage(area);
        front_.damage(area);
    });
    connect(&level.extents(), &ExtentIndex::damagedAll, this, &LevelLayers::damageAll);
    connect(&images, &ImageCache::changed, this, &LevelLayers::damageAll);
}

void LevelLayers::paint(QPainter& painter, const CanvasView& view) {
    followSettings();
    followTime();
    still_.paint(painter, view);
    paintMoving(painter, view);
    usesFront() ? front_.paint(painter, view) : front_.damageAll();
    if (collisionShown_) paintCollisions(painter, view.visible, BodyPass::moving);
}

void LevelLayers::setGridShown(bool shown) {
    gridShown_ = shown;
    damageAll();
}

void LevelLayers::setCollisionShown(bool shown) {
    collisionShown_ = shown;
    damageAll();
}

void LevelLayers::setArtDimmed(bool dimmed) {
    artDimmed_ = dimmed;
    damageAll();
}

void LevelLayers::paintStill(QPainter& painter, const CanvasView& part, bool whole) {
    const QRectF inside = partInside(level_, part.visible);
    painter.fillRect(toQt(part.visible), palette::outside);
    painter.fillRect(inside, palette::backgroundOf(*shownArt_));
    art_.paint(painter, shownArt_, ArtDepth::behind, part.visible, std::nullopt);
    if (!shownArt_->layers.empty()) dimOutside(painter, toQt(part.visible), inside);
    if (artDimmed_) painter.fillRect(inside, palette::faded(palette::background, 1 - dimmedArtOpacity));

    if (whole) {
        stillAnimations_.clear();
        hasBodiesInFront_ = false;
    }
    const auto skips = [this](const sim::Body& body) {
        if (level_.isHidden(body)) return true;
        const bool inFront = isInFront(body);
        hasBodiesInFront_ = hasBodiesInFront_ || inFront;
        return inFront;
    };
    paintBodies(painter, level_.frame(), images_, part.visible,
                {.pass = BodyPass::still, .editing = true, .skips = skips, .artOpacity = artOpacity()},
                &stillAnimations_);
    if (!usesFront()) paintLines(painter, part, whole);
}

/// The lines come last, so that no art covers them.
void LevelLayers::paintFront(QPainter& painter, const CanvasView& part, bool whole) {
    if (whole) frontAnimations_.clear();
    const auto skips = [this](const sim::Body& body) { return !isInFront(body) || level_.isHidden(body); };
    if (hasBodiesInFront_)
        paintBodies(painter, level_.frame(), images_, part.visible,
                    {.pass = BodyPass::still, .editing = true, .skips = skips, .artOpacity = artOpacity()},
                    &frontAnimations_);
    painter.setOpacity(artOpacity());
    art_.paint(painter, shownArt_, ArtDepth::inFront, part.visible, std::nullopt);
    painter.setOpacity(1);
    paintLines(painter, part, whole);
}

void LevelLayers::paintLines(QPainter& painter, const CanvasView& part, bool whole) {
    const QRectF inside = partInside(level_, part.visible);
    if (gridShown_ && !inside.isEmpty()) paintGrid(painter, toRect(inside), shownGridSize_, part.zoom);
    if (collisionShown_) paintCollisions(painter, part.visible, BodyPass::still);
    paintTracks(painter, part, whole);
}

void LevelLayers::paintCollisions(QPainter& painter, const Rect& visible, BodyPass pass) const {
    const double zoom = painter.worldTransform().m11();
    sim::forEachBodyIn(level_.frame().world, level_.frame().after, visible, [&](const sim::Body& body) {
        if (isStill(body) != (pass == BodyPass::still) || level_.isHidden(body) || TinyBodyPainter::isTiny(body, zoom))
            return;
        const sim::Pose pose = level_.poseOf(body);
        if (pose.present || !body.isProp()) paintCollision(painter, body, pose, visible);
    });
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
    const bool hasOthers = !hasTinyBodies || !paintTinyBodies(painter, view);
    if (hasOthers)
        paintBodies(painter, level_.frame(), images_, view.visible,
                    {.pass = BodyPass::moving,
                     .editing = true,
                     .skips = skips,
                     .artOpacity = artOpacity(),
                     .showsHero = !level_.isPrefab()});
    std::vector<const sim::Body*> held;
    level_.forEachHeld([&](const sim::Body& body) {
        if (!isStill(body) && !level_.isHidden(body)) held.push_back(&body);
    });
    sortBackToFront(held);
    for (const sim::Body* body : held) paintBody(painter, *body, level_.poseOf(*body), images_);
    if (!hasOthers && !level_.isPrefab()) paintHero(painter, level_.frame(), images_);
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

bool LevelLayers::usesFront() const {
    return hasBodiesInFront_ ||
           std::ranges::any_of(shownArt_->layers, [](const ArtLayer& layer) { return layer.inFront && layer.visible; });
}

double LevelLayers::artOpacity() const { return artDimmed_ ? dimmedArtOpacity : 1; }

void LevelLayers::followTime() {
    const double seconds = secondsOf(level_.frame());
    for (const Rect& area : stillAnimations_.takeChangedAt(seconds)) still_.damage(area);
    for (const Rect& area : frontAnimations_.takeChangedAt(seconds)) front_.damage(area);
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
