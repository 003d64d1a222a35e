#include "editor/canvas/extent_index.h"

#include "editor/canvas/membership.h"
#include "editor/document/points.h"
#include "editor/document/wires.h"
#include "frame/art_changes.h"
#include "level/links.h"

namespace ledge {
namespace {

constexpr std::size_t editsBeforeReindex = 512;
constexpr double dropHintLength = 56;  // px
constexpr double textRoom = 400;       // px around a marker that its text may cover

Rect drawnExtent(const Document& document, const sim::Body& body) {
    const sim::World& world = document.world();
    // Any turn of a box stays within the circle through its corners.
    const double diagonal = length(body.box.size());
    const sim::Pose pose = homePoseOf(world, body);
    const Rect home = pose.angle == 0 ? translated(body.box, pose.offset)
                                      : rectAround(pose.apply(body.box.centre()), {diagonal, diagonal});
    Rect extent = united(body.reach, home);
    if (body.mover && (body.isTriggered() || body.parent != sim::BodyId::none)) {
        const sim::Pose frame = homeFrameOf(world, body);
        if (const std::vector<Vec2> track = drawnTrack(world, body); !track.empty())
            extent = united(extent, swept(home, translated(boundsOf(track), -frame.apply(body.position))));
        for (const Rect& zone : body.mover->callZones())
            extent = united(extent, sim::boundsOf(translated(zone, body.position), frame));
    }
    // One side of a pulley rises as far as the other sinks.
    if (const Object* partner = body.isTriggered() ? partnerOf(document, *document.find(body.name)) : nullptr) {
        const Vec2 rise{0, -motionAs<Falling>(*partner)->depth.value_or(0)};
        extent = united(extent, translated(home, Rotation::ofDegrees(homeFrameOf(world, body).angle).apply(rise)));
    }
    if (const std::optional<Rect>& frame = body.details->look.imageFrame)
        extent = united(extent, grown(translated(*frame, body.box.topLeft()), length(frame->size()) / 2));
    if (std::holds_alternative<Instance>(*body.role) && isBrokenInstance(*document.find(body.name)))
        extent = united(extent, placeholderAt(pose.apply(body.position)));
    return extent;
}

/// A marker counts with no text too, since an edit may just have taken that away.
bool mayShowText(const sim::Body& body) {
    return !body.details->text.empty() || body.info().shapes == Shapes::rectOrPoint;
}

void include(std::optional<Rect>& whole, const Rect& part) { whole = whole ? united(*whole, part) : part; }

/// Whether two versions of a terrain differ in nothing that is drawn but what their cells hold.
bool differOnlyInCells(Object before, const Object& after) {
    const Tilemap& old = *before.tilemap();
    const Tilemap& now = *after.tilemap();
    if (distance(old.cornerOf({}), now.cornerOf({})) > 1e-9 || !drawsCellsAlike(old, now)) return false;
    before.shape = after.shape;
    return before == after;
}

}  // namespace

std::vector<Vec2> drawnTrack(const sim::Body& body, const Rect& levelBounds, const sim::Pose& frame) {
    if (!body.mover) return {};
    std::vector<Vec2> track = body.mover->track();
    const bool drops = body.kind == "vanishing" || body.kind == "falling";
    if (drops && track.size() > 1 && body.position.y + track.back().y >= levelBounds.bottom())
        track = {{}, {0, body.box.height + dropHintLength}};
    for (Vec2& point : track) point = frame.apply(point + body.position);
    return track;
}

std::vector<Vec2> drawnTrack(const sim::World& world, const sim::Body& body) {
    return drawnTrack(body, world.settings().bounds, homeFrameOf(world, body));
}

ExtentIndex::ExtentIndex(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &ExtentIndex::follow);
    connect(&document, &Document::wasReset, this, &ExtentIndex::measureAll);
    measureAll();
}

void ExtentIndex::forEachIn(const Rect& area, FunctionRef<void(const sim::Body&)> visit) const {
    const auto visitId = [&](sim::BodyId id) {
        if (const sim::Body* body = document_.world().find(id)) visit(*body);
    };
    index_.query(area, [&](std::uint32_t position) {
        if (edited_.empty() || !edited_.contains(indexed_[position])) visitId(indexed_[position]);
    });
    for (const sim::BodyId id : edited_)
        if (const auto found = extents_.find(id); found != extents_.end() && touches(found->second, area)) visitId(id);
}

std::optional<Rect> ExtentIndex::extentOf(const Ids& ids) const {
    std::optional<Rect> whole;
    for (const std::string& id : ids)
        if (const auto found = extents_.find(sim::bodyIdOf(id)); found != extents_.end()) include(whole, found->second);
    return whole;
}

void ExtentIndex::measureAll() {
    const sim::World& world = document_.world();
    bounds_ = world.settings().bounds;
    extents_.clear();
    extents_.reserve(world.bodyCount());
    partners_.clear();
    terrains_.clear();
    world.forEachBody([&](const sim::Body& body) {
        extents_.emplace(body.id, drawnExtent(document_, body));
        if (body.hasParts) terrains_.emplace(body.id, *document_.find(body.name));
        if (const auto partner = body.isTriggered() ? partnerNamedBy(*document_.find(body.name)) : ""; !partner.empty())
            partners_[body.name] = partner;
    });
    reindex();
    emit damagedAll();
}

void ExtentIndex::reindex() {
    std::vector<Rect> rects;
    indexed_.clear();
    for (const auto& [id, extent] : extents_) {
        indexed_.push_back(id);
        rects.push_back(extent);
    }
    index_ = RectIndex(rects);
    edited_ = {};
}

void ExtentIndex::follow(const Change& change) {
    if (document_.settings().bounds != bounds_) return measureAll();  // some tracks follow the bounds

    std::optional<Rect> damage;
    std::size_t count = 0;
    for (const Ids* ids : {&change.added, &change.modified, &change.removed}) {
        for (const std::string& id : *ids) measureWithReferrers(id, damage);
        count += ids->size();
    }
    // A drag of many objects edits the same ones again and again, and must not build an index for each step.
    if (edited_.size() > editsBeforeReindex + 2 * count) reindex();
    if (damage) emit damaged(*damage);
}

void ExtentIndex::measureWithReferrers(const std::string& id, std::optional<Rect>& damage) {
    measure(id, damage);
    // The range of its partner follows it, and so did that of any partner that it had.
    if (const auto former = partners_.extract(id)) measure(former.mapped(), damage);
    if (const Object* object = document_.find(id); object && !partnerNamedBy(*object).empty())
        measure(partners_[id] = partnerNamedBy(*object), damage);
    for (const std::string& referrer : document_.referrersOf(id)) {
        // The world has no rings of parents, which a changed prefab can leave in the document.
        const bool isChild = document_.world().find(referrer)->parent == sim::bodyIdOf(id);
        isChild ? measureWithReferrers(referrer, damage) : measure(referrer, damage);
    }
}

void ExtentIndex::measure(const std::string& id, std::optional<Rect>& damage) {
    const sim::BodyId bodyId = sim::bodyIdOf(id);
    const sim::Body* body = document_.world().find(bodyId);
    const double room = !body || mayShowText(*body) ? textRoom : 0;
    edited_.insert(bodyId);
    if (body && measureStroke(*body, damage)) return;
    if (const auto old = terrains_.extract(bodyId)) include(damage, artBoundsOf(*old.mapped().tilemap()));
    if (body && body->hasParts) {
        terrains_.emplace(bodyId, *document_.find(id));
        include(damage, artBoundsOf(*body->tilemap()));
    }
    if (const auto old = extents_.find(bodyId); old != extents_.end()) include(damage, grown(old->second, room));
    if (body)
        include(damage, grown(extents_[bodyId] = drawnExtent(document_, *body), room));
    else
        extents_.erase(bodyId);
}

/// Returns false unless only the cells have changed, of a terrain that lies where its file says. One that is unchanged
/// has been edited in some other way, such as by being hidden or sent to the back.
bool ExtentIndex::measureStroke(const sim::Body& body, std::optional<Rect>& damage) {
    const auto known = terrains_.find(body.id);
    if (known == terrains_.end() || !body.hasParts || body.canMove() || homePoseOf(document_.world(), body).angle != 0)
        return false;
    const Object& now = *document_.find(body.name);
    if (!differOnlyInCells(known->second, now)) return false;

    const Tilemap& before = *known->second.tilemap();
    CellRect changed;
    before.cells.forEachDifference(now.tilemap()->cells,
                                   [&](const CellRect& cells) { changed = united(changed, cells); });
    if (changed.isEmpty()) return false;
    for (const Tilemap* tilemap : {&before, now.tilemap()})
        include(damage, artBoundsOf(*tilemap, cellsAffectedBy(changed)));
    extents_[body.id] = drawnExtent(document_, body);
    known->second = now;
    return true;
}

}  // namespace ledge
