#include "view/paint/body_painter.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "view/paint/caption.h"
#include "view/paint/collision_painter.h"
#include "view/paint/figures/role_figure.h"
#include "view/paint/figures/surface_marks.h"
#include "view/paint/hero_painter.h"
#include "view/paint/pixel_grid.h"
#include "view/paint/rigging.h"
#include "view/paint/terrain/tilemap_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double lookMargin = 256;     // px that an image or a caption may reach beyond its body
constexpr double smallestDetail = 3;   // device px; anything thinner is a plain box
constexpr double hiddenOpacity = 0.4;  // in the editor, of what play hides
constexpr double absentOpacity = 0.35;
constexpr double awaitedOpacity = 0.7;  // of the outline of a surface that a counter will bring
constexpr double clearOpacity = 0.3;    // of a plain box that stands for a figure that can be seen through
constexpr double largestClearBox = 64;  // device px; a larger one would tint too much
constexpr double riggingMargin = 32;    // px round a rope or a see-saw that what holds it up may cover
constexpr double captionsPerView = 38;  // lines of letters in the camera's height
constexpr double captionColumn = 24;    // ems

struct Posed {
    const sim::Body* body = nullptr;
    std::pair<DrawLayer, std::int64_t> depth;  // its layer and its order, where sorting finds them faster
    sim::Pose pose;
    Rect bounds;
    std::optional<Vec2> hanger = {};  // the point of the level that it hangs from
};

bool hasSprite(const sim::Body& body) { return !body.details->look.sprite.empty() && !body.hasParts; }
bool hasImage(const sim::Body& body) { return !body.details->look.image.empty() || hasSprite(body); }

DrawLayer layerOf(const sim::Body& body) {
    const auto layerOfRole = figureOf(*body.role).layerOf;
    return layerOfRole ? layerOfRole(*body.role) : DrawLayer::objects;
}

bool isHiddenInPlay(const sim::Body& body) {
    const Look& look = body.details->look;
    return look.opacity <= 0 || (figureOf(*body.role).isHiddenUnlessStyled && !hasImage(body) && look.color.empty());
}

bool isActive(const Frame& frame, const sim::Body& body) {
    if (const auto isActive = figureOf(*body.role).isActive) return isActive(frame, body);
    // A platform whose time runs while it stands still is counting down.
    const auto placeIn = [&](const sim::State& state) {
        return body.mover->offsetAt({}, sim::progressOf(state, body.id));
    };
    return body.isTriggered() && placeIn(frame.before) == placeIn(frame.after) &&
           sim::progressOf(frame.after, body.id).seconds > sim::progressOf(frame.before, body.id).seconds;
}

/// The point that a body hangs from, in its parent's frame.
std::optional<Vec2> hangerOf(const sim::Body& body) {
    const std::optional<Vec2> offset = body.mover ? body.mover->hanger() : std::nullopt;
    return offset ? std::optional(body.position + *offset) : std::nullopt;
}

/// Moves it by whole pixels, so that it looks the same wherever it is.
Posed posed(const sim::Body& body, sim::Pose pose, double scale) {
    pose.offset = snapped(pose.offset, scale);
    return {&body, {layerOf(body), body.order}, pose, sim::boundsOf(body, pose), hangerOf(body)};
}

bool hasRiggingIn(const Posed& item, const Rect& area) {
    if (item.hanger) return touches(grown(rectBetween(*item.hanger, item.bounds.centre()), riggingMargin), area);
    return item.body->turns && touches(grown(item.bounds, riggingMargin), area);
}

/// Whether play has removed it or an ancestor for good.
bool isGone(const Frame& frame, const sim::Body& body) {
    const sim::Body* parent = frame.world.parentOf(body);
    return frame.after.gone.contains(body.id) || (parent && isGone(frame, *parent));
}

/// From the body's home to the device. An unturned box lands on whole pixels.
QTransform toDevice(const PixelGrid& grid, const Posed& item) {
    const Rect& box = item.body->box;
    const bool fits = item.pose.angle == 0 && box.width > 0 && box.height > 0;
    const Rect place = grid.whole(item.bounds);
    const Vec2 centre = fits ? place.centre() : grid.exact(item.pose.apply(box.centre()));
    QTransform transform = QTransform::fromTranslate(centre.x, centre.y);
    transform.rotate(item.pose.angle);
    transform.scale(fits ? place.width / box.width : grid.scale(), fits ? place.height / box.height : grid.scale());
    return transform.translate(-box.centre().x, -box.centre().y);
}

/// Paints bodies one after another on a pixel grid.
class BodyBrush {
public:
    BodyBrush(QPainter& painter, const Frame* frame, ImageCache& images, const Rect& visible,
              const BodyOptions& options)
        : frame_(frame),
          editing_(options.editing),
          artOpacity_(options.artOpacity),
          animations_(options.animations),
          opacity_(painter.opacity()),
          grid_(painter),
          images_(images),
          visible_(grown(grid_.whole(visible), 2)) {}

    const PixelGrid& grid() const { return grid_; }

    void paintPlain(const Posed& item) const {
        const sim::Body& body = *item.body;
        if (!item.pose.present) return;
        QPainter& painter = grid_.painter();
        const double opacity = isHiddenInPlay(body) ? hiddenOpacity : body.details->look.opacity;
        const QColor color =
            palette::faded(palette::of(body), figureOf(*body.role).isClear ? opacity * clearOpacity : opacity);
        const Rect place = grid_.whole(item.bounds);
        painter.setRenderHint(QPainter::Antialiasing, false);
        if ((body.polygon.empty() && item.pose.angle == 0) || std::min(place.width, place.height) < smallestDetail) {
            painter.fillRect((toQt(place) & toQt(visible_)).toRect(), color);
            return;
        }
        Polygon outline = sim::outlineOf(body, item.pose);
        for (Vec2& point : outline) point = grid_.exact(point);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(toQt(outline));
    }

    void paintInFull(const Posed& item, double seconds, bool active) const {
        const sim::Body& body = *item.body;
        if (body.hasParts) return paintAsTerrain(item, seconds);
        const QTransform transform = toDevice(grid_, item);
        const Rect visible = toRect(transform.inverted().mapRect(toQt(visible_)));
        const Figure figure{
            body, palette::of(body), visible, 1 / grid_.scale(), seconds, active, item.pose.angle, editing_, frame_};
        QPainter& painter = grid_.painter();
        painter.setRenderHint(QPainter::Antialiasing);
        paintRigging(item, figure.color);
        grid_.use(transform);
        if (!item.pose.present && editing_) {
            painter.setOpacity(opacity_ * absentOpacity);
            paintLook(painter, figure, images_);
            painter.setOpacity(opacity_);
            paintOutline(painter, {body, figure.color.lighter(), visible, figure.pixel}, Qt::DashLine);
        } else if (!item.pose.present) {
            const QColor awaited = colorOfCondition(figure);
            painter.setOpacity(opacity_ * (awaited.isValid() ? awaitedOpacity : absentOpacity));
            paintOutline(painter, {body, awaited.isValid() ? awaited : figure.color, visible, figure.pixel},
                         Qt::DashLine);
        } else if (isHiddenInPlay(body)) {
            painter.setOpacity(opacity_ * hiddenOpacity);
            fillShape(painter, figure, palette::faded(figure.color, hiddenOpacity));
            paintOutline(painter, {body, figure.color.lighter(), visible, figure.pixel}, Qt::SolidLine);
        } else {
            painter.setOpacity(opacity_ * body.details->look.opacity * (hasImage(body) ? artOpacity_ : 1));
            paintLook(painter, figure, images_);
            paintCues(painter, figure);
        }
        painter.setOpacity(opacity_);
        grid_.use();
    }

    void paintTiles(const Posed& item, double seconds, double opacity = 1) const {
        grid_.painter().setOpacity(opacity_ * artOpacity_ * item.body->details->look.opacity * opacity);
        paintTerrain(grid_, *item.body, item.pose, visible_, images_, seconds, animations_);
        grid_.painter().setOpacity(opacity_);
    }

    /// Calls `paint` with the painter in level coordinates, and the part of the level that is seen.
    void inLevel(FunctionRef<void(const Rect& visible)> paint) const {
        const Vec2 origin = grid_.exact({});
        const QTransform transform(grid_.scale(), 0, 0, grid_.scale(), origin.x, origin.y);
        grid_.use(transform);
        paint(toRect(transform.inverted().mapRect(toQt(visible_))));
        grid_.use();
    }

private:
    void paintAsTerrain(const Posed& item, double seconds) const {
        const sim::Body& body = *item.body;
        QPainter& painter = grid_.painter();
        painter.setRenderHint(QPainter::Antialiasing);
        paintRigging(item, palette::stillPlatform);
        if (!isHiddenInPlay(body) && (item.pose.present || editing_))
            paintTiles(item, seconds, item.pose.present ? 1 : absentOpacity);
        if (item.pose.present && !isHiddenInPlay(body)) return;

        inLevel([&](const Rect& visible) {
            const QColor awaited = colorOfCondition({.body = body, .color = {}, .visible = visible, .frame = frame_});
            painter.setOpacity(opacity_ * (item.pose.present ? hiddenOpacity : awaitedOpacity));
            if (item.pose.present)
                paintCollision(painter, body, item.pose, visible);
            else
                paintAbsentCells(painter, body, item.pose, visible,
                                 awaited.isValid() ? awaited : palette::stillPlatform);
            painter.setOpacity(opacity_);
        });
    }

    void paintRigging(const Posed& item, const QColor& color) const {
        const sim::Body& body = *item.body;
        const double opacity = body.details->look.opacity * (item.pose.present ? 1 : absentOpacity);
        if (item.hanger) paintRope(grid_, *item.hanger, item.pose.apply(body.position), palette::faded(color, opacity));
        if (body.isSeesaw())
            paintFulcrum(grid_, item.pose.apply(body.box.centre()), body.box.size(), palette::faded(color, opacity));
    }

    const Frame* frame_;
    bool editing_;
    double artOpacity_;
    TileAnimations* animations_;
    double opacity_;
    PixelGrid grid_;
    ImageCache& images_;
    Rect visible_;  // device px
};

bool isInPass(const sim::Body& body, const BodyOptions& options) {
    if (options.pass != BodyPass::all && isStill(body) != (options.pass == BodyPass::still)) return false;
    return !options.skips || !options.skips(body);
}

/// Back to front.
std::vector<Posed> bodiesInSight(const Frame& frame, const Rect& visible, const BodyOptions& options, double scale) {
    std::vector<Posed> items;
    const Rect near = grown(visible, lookMargin);
    const auto poseNow = [&](const sim::Body& body) {
        return sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share);
    };
    sim::forEachBodyIn(frame.world, frame.after, near, [&](const sim::Body& body) {
        if (!isInPass(body, options)) return;
        Posed item = posed(body, poseNow(body), scale);
        if (const sim::Body* parent = item.hanger ? frame.world.parentOf(body) : nullptr)
            item.hanger = poseNow(*parent).apply(*item.hanger);
        const bool spills = body.box.width == 0 || !body.details->text.empty() || body.details->look.imageFrame ||
                            body.hasParts || hasSprite(body);
        if (touches(item.bounds, spills ? near : visible) || hasRiggingIn(item, visible)) items.push_back(item);
    });
    std::sort(items.begin(), items.end(), [](const Posed& a, const Posed& b) { return a.depth < b.depth; });
    return items;
}

bool needsDetail(const Posed& item, double scale, bool crowded) {
    if (item.body->hasParts) return true;
    const Vec2 size = item.body->box.size() * scale;
    if (hasImage(*item.body))
        return size == Vec2{} || item.body->details->look.imageFrame || std::max(size.x, size.y) >= smallestDetail;
    if (crowded && std::max(size.x, size.y) > largestClearBox && figureOf(*item.body->role).isClear) crowded = false;
    return !crowded && (size == Vec2{} || std::min(size.x, size.y) >= smallestDetail);
}

void paintTextOf(const PixelGrid& grid, const Posed& item, Vec2 view) {
    const sim::Details& details = *item.body->details;
    if (details.text.empty() || !item.pose.present || details.look.opacity <= 0) return;
    const double em = view.y / captionsPerView;
    // It stands clear of a marker that has something of its own to show.
    const Vec2 centre =
        isHiddenInPlay(*item.body) ? item.bounds.centre() : Vec2{item.bounds.centre().x, item.bounds.top - 2 * em};
    paintCaption(grid, toQString(details.text), centre, em, std::max(item.body->box.width, captionColumn * em));
}

}  // namespace

bool isStill(const sim::Body& body) {
    if (body.canMove() || body.isConditional || body.isProp() || body.belt != 0 || hasSprite(body)) return false;
    // The decoration of a terrain that stays where it is must be drawn in the same pass, or it would cover that.
    if (body.parent != sim::BodyId::none && !body.hasParts && layerOf(body) == DrawLayer::objects) return false;
    const RoleFigure& figure = figureOf(*body.role);
    return !figure.isActive && !(figure.isAnimated && figure.isAnimated(*body.role));
}

bool isInFront(const sim::Body& body) { return layerOf(body) == DrawLayer::front; }

void sortBackToFront(std::vector<const sim::Body*>& bodies) {
    std::ranges::sort(bodies, {}, [](const sim::Body* body) { return std::pair(layerOf(*body), body->order); });
}

void paintBodies(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible,
                 const BodyOptions& options) {
    const BodyBrush brush(painter, &frame, images, visible, options);
    const double scale = brush.grid().scale();
    const std::vector<Posed> items = bodiesInSight(frame, visible, options, scale);
    // In play, a surface that is absent for now leaves its outline, so that the player knows where it will be.
    const auto isShown = [&](const Posed& item) {
        const sim::Body& body = *item.body;
        const auto isAwaited = [&] { return (body.isSurface() || body.hasParts) && !isGone(frame, body); };
        if (!item.pose.present && (body.isProp() || !(options.editing || isAwaited()))) return false;
        return options.editing || !isHiddenInPlay(body);
    };
    const bool crowded = std::count_if(items.begin(), items.end(), isShown) > options.crowd;
    const double seconds = secondsOf(frame);
    auto next = items.begin();
    const auto paintLayer = [&](DrawLayer layer) {
        for (; next != items.end() && next->depth.first == layer; ++next) {
            if (!isShown(*next)) continue;
            if (needsDetail(*next, scale, crowded))
                brush.paintInFull(*next, seconds, isActive(frame, *next->body));
            else
                brush.paintPlain(*next);
        }
    };
    paintLayer(DrawLayer::behind);
    if (options.pass != BodyPass::still)
        paintPulleys(brush.grid(), frame, visible, [&](const sim::Body& body) {
            return isInPass(body, options) &&
                   (options.editing || (!isHiddenInPlay(body) && sim::poseOf(frame.world, frame.after, body).present));
        });
    paintLayer(DrawLayer::objects);
    for (const Posed& item : items) paintTextOf(brush.grid(), item, frame.world.settings().view);
    if (options.showsHero) brush.inLevel([&](const Rect&) { paintHero(painter, frame, images); });
    paintLayer(DrawLayer::front);
}

void paintTerrains(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible) {
    const BodyOptions options{.skips = [](const sim::Body& body) { return !body.hasParts; }};
    const BodyBrush brush(painter, &frame, images, visible, options);
    for (const Posed& item : bodiesInSight(frame, visible, options, brush.grid().scale()))
        if (item.pose.present) brush.paintTiles(item, secondsOf(frame));
}

void paintBody(QPainter& painter, const sim::Body& body, const sim::Pose& pose, ImageCache& images,
               const Frame* frame) {
    const BodyBrush brush(painter, frame, images, visibleAreaOf(painter), {.editing = true});
    Posed item = posed(body, pose, brush.grid().scale());
    if (body.parent != sim::BodyId::none) item.hanger.reset();  // a pose alone does not tell where that is
    brush.paintInFull(item, 0, false);
}

}  // namespace ledge
