#include <algorithm>
#include <utility>
#include <vector>

#include "frame/body_look.h"
#include "frame/cell_outlines.h"
#include "frame/colors.h"
#include "frame/plain_shapes.h"
#include "frame/rigging.h"
#include "frame/scene.h"
#include "frame/whole_pixels.h"

namespace ledge {
namespace {

constexpr double lookMargin = 256;     // px that an image or a caption may reach beyond its body
constexpr double smallestDetail = 3;   // device px; anything thinner is a plain box
constexpr double hiddenOpacity = 0.4;  // in the editor, of what play hides
constexpr double absentOpacity = 0.35;
constexpr double awaitedOpacity = 0.7;  // of the outline of a surface that a counter will bring
constexpr double clearOpacity = 0.3;    // of a plain box that stands for a figure that can be seen through
constexpr double largestClearBox = 64;  // device px; a larger one would tint too much
constexpr double edgeLight = 0.4;       // share of the way to white, of the edge of what is faint
constexpr double sightMargin = 4;       // device px round the view, so that what is cut to it shows no end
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

/// The point that a body hangs from, in its parent's frame.
std::optional<Vec2> hangerOf(const sim::Body& body) {
    const std::optional<Vec2> offset = body.mover ? body.mover->hanger() : std::nullopt;
    return offset ? std::optional(body.position + *offset) : std::nullopt;
}

/// Moves it by whole pixels, so that it looks the same wherever it is.
Posed posed(const sim::Body& body, sim::Pose pose, const SceneView& view) {
    if (view.snaps) pose.offset = snapped(pose.offset, view.scale);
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

/// All of the area that it may cover, as it lies from the body's home.
Rect seenFromHome(const sim::Pose& pose, const Rect& area) {
    if (pose.angle == 0) return translated(area, -pose.offset);
    return sim::boundsOf(translated(area, -pose.offset), {pose.pivot, {}, -pose.angle});
}

/// The edges of what collides in a terrain, broken, for one that is absent.
void listAbsentCells(const ShownBody& shown, Color color) {
    const double pixel = shown.pixel;
    for (const auto& [shape, outlines] : cellOutlinesIn(*shown.body.tilemap(), shown.visible, pixel)) {
        if (shape == CellShape::hazard || outlines.edges.empty()) continue;
        const bool isCased = outlines.edges.size() <= CellOutlines::mostCasedEnds;
        const double width = isCased ? 2 * pixel : pixel;
        if (isCased)
            shown.add(LineItem{outlines.edges, colors::faded(colors::outside, 0.8), 2 * width, LineForm::pairs});
        shown.add(LineItem{outlines.edges, color, width, LineForm::pairs, width});
    }
}

/// Lists bodies one after another.
struct BodyLister {
    const Frame* frame;  // null for a body that is shown apart from any level
    const SceneView& view;
    SceneFiles& files;
    SceneVisitor visit;
    const BodyOptions& options;

    void listPlain(const Posed& item) const {
        const sim::Body& body = *item.body;
        if (!item.pose.present) return;
        const double opacity = isHiddenInPlay(body) ? hiddenOpacity : body.details->look.opacity;
        const Color color =
            colors::faded(colorOfBody(body), lookOf(*body.role).isClear ? opacity * clearOpacity : opacity);
        const bool isBox = (body.polygon.empty() && item.pose.angle == 0) ||
                           std::min(item.bounds.width, item.bounds.height) * view.scale < smallestDetail;
        const Polygon outline = isBox ? Polygon() : sim::outlineOf(body, item.pose);
        visit({ShapeItem{item.bounds, color, outline, 0, true}, DrawSubject::object, &body});
    }

    void listInFull(const Posed& item) const {
        const sim::Body& body = *item.body;
        const double pixel = 1 / view.scale;
        const ShownBody shown{.body = body,
                              .visit = visit,
                              .color = body.hasParts ? colors::stillPlatform : colorOfBody(body),
                              .visible = seenFromHome(item.pose, grown(view.visible, sightMargin * pixel)),
                              .pixel = pixel,
                              .world = frame ? &frame->world : nullptr,
                              .frame = frame,
                              .pose = item.pose,
                              .active = frame && isActive(*frame, body),
                              .editing = options.editing};
        const Color rigging =
            colors::faded(shown.color, body.details->look.opacity * (item.pose.present ? 1 : absentOpacity));
        if (item.hanger) listRope(body, *item.hanger, item.pose.apply(body.position), rigging, visit);
        if (body.isSeesaw()) listFulcrum(body, item.pose.apply(body.box.centre()), rigging, visit);
        body.hasParts ? listTerrain(shown) : listObject(shown);
    }

    void listObject(ShownBody shown) const {
        const sim::Body& body = shown.body;
        if (!shown.pose.present && options.editing) {
            shown.opacity = absentOpacity;
            listLook(shown, files);
            shown.opacity = 1;
            listEdge(shown, colors::lit(shown.color, edgeLight), EdgeStyle::dashed);
        } else if (!shown.pose.present) {
            const std::optional<Color> awaited = colorOfCondition(shown);
            shown.opacity = awaited ? awaitedOpacity : absentOpacity;
            listEdge(shown, awaited.value_or(shown.color), EdgeStyle::dashed);
        } else if (isHiddenInPlay(body)) {
            shown.opacity = hiddenOpacity;
            listFill(shown, colors::faded(shown.color, hiddenOpacity));
            listEdge(shown, colors::lit(shown.color, edgeLight), EdgeStyle::solid);
        } else {
            shown.opacity = body.details->look.opacity * (hasImage(body) ? options.artOpacity : 1);
            listLook(shown, files);
            listCues(shown);
        }
    }

    void listTerrain(ShownBody shown) const {
        const bool isHidden = isHiddenInPlay(shown.body);
        const bool isPresent = shown.pose.present;
        if (!isHidden && (isPresent || options.editing)) {
            shown.opacity = options.artOpacity * shown.body.details->look.opacity * (isPresent ? 1 : absentOpacity);
            shown.add(TerrainItem{shown.seconds()});
        }
        if (!isPresent) {
            shown.opacity = awaitedOpacity;
            listAbsentCells(shown, colorOfCondition(shown).value_or(shown.color));
        } else if (isHidden) {
            shown.opacity = hiddenOpacity;
            shown.add(TerrainItem{.showsCollision = true});
        }
    }
};

bool isInPass(const sim::Body& body, const BodyOptions& options) {
    if (options.pass != BodyPass::all && isStill(body) != (options.pass == BodyPass::still)) return false;
    return !options.skips || !options.skips(body);
}

/// Back to front.
std::vector<Posed> bodiesInSight(const Frame& frame, const SceneView& view, const BodyOptions& options) {
    const Rect& visible = view.visible;
    std::vector<Posed> items;
    const Rect near = grown(visible, lookMargin);
    const auto poseNow = [&](const sim::Body& body) {
        return sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share);
    };
    sim::forEachBodyIn(frame.world, frame.after, near, [&](const sim::Body& body) {
        if (!isInPass(body, options)) return;
        Posed item = posed(body, poseNow(body), view);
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
    if (crowded && std::max(size.x, size.y) > largestClearBox && lookOf(*item.body->role).isClear) crowded = false;
    return !crowded && (size == Vec2{} || std::min(size.x, size.y) >= smallestDetail);
}

void listTextOf(const Posed& item, Vec2 view, SceneVisitor visit) {
    const sim::Details& details = *item.body->details;
    if (details.text.empty() || !item.pose.present || details.look.opacity <= 0) return;
    const double em = view.y / captionsPerView;
    // It stands clear of a marker that has something of its own to show.
    const Vec2 centre =
        isHiddenInPlay(*item.body) ? item.bounds.centre() : Vec2{item.bounds.centre().x, item.bounds.top - 2 * em};
    visit({TextItem{details.text, centre, em, std::max(item.body->box.width, captionColumn * em)}, DrawSubject::caption,
           item.body});
}

}  // namespace

void listBodies(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit,
                const BodyOptions& options) {
    const BodyLister lister{&frame, view, files, visit, options};
    const std::vector<Posed> items = bodiesInSight(frame, view, options);
    // In play, a surface that is absent for now leaves its outline, so that the player knows where it will be.
    const auto isShown = [&](const Posed& item) {
        const sim::Body& body = *item.body;
        const auto isAwaited = [&] { return (body.isSurface() || body.hasParts) && !isGone(frame, body); };
        if (!item.pose.present && (body.isProp() || !(options.editing || isAwaited()))) return false;
        return options.editing || !isHiddenInPlay(body);
    };
    const bool crowded = std::count_if(items.begin(), items.end(), isShown) > options.crowd;
    auto next = items.begin();
    const auto listLayer = [&](DrawLayer layer) {
        for (; next != items.end() && next->depth.first == layer; ++next)
            if (isShown(*next))
                needsDetail(*next, view.scale, crowded) ? lister.listInFull(*next) : lister.listPlain(*next);
    };
    const auto showsPulley = [&](const sim::Body& side) {
        return isInPass(side, options) &&
               (options.editing || (!isHiddenInPlay(side) && sim::poseOf(frame.world, frame.after, side).present));
    };
    listLayer(DrawLayer::behind);
    if (options.pass != BodyPass::still) listPulleys(frame, view, showsPulley, visit);
    listLayer(DrawLayer::objects);
    for (const Posed& item : items) listTextOf(item, frame.world.settings().view, visit);
    if (options.showsHero) listHero(frame, view, files, visit);
    listLayer(DrawLayer::front);
}

void listTerrains(const Frame& frame, const SceneView& view, SceneVisitor visit) {
    for (const Posed& item :
         bodiesInSight(frame, view, {.skips = [](const sim::Body& body) { return !body.hasParts; }}))
        if (item.pose.present)
            visit({TerrainItem{secondsOf(frame)}, DrawSubject::object, item.body, item.pose,
                   item.body->details->look.opacity});
}

void listBody(const sim::Body& body, const sim::Pose& pose, const SceneView& view, SceneFiles& files,
              SceneVisitor visit) {
    Posed item = posed(body, pose, view);
    if (body.parent != sim::BodyId::none) item.hanger.reset();  // a pose alone does not tell where that is
    const BodyOptions options{.editing = true};
    BodyLister{nullptr, view, files, visit, options}.listInFull(item);
}

}  // namespace ledge
