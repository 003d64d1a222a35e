#include "editor/tools/place_tool.h"

#include <algorithm>
#include <cmath>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/marks_layer.h"
#include "editor/commands/attach.h"
#include "editor/commands/copies.h"
#include "editor/editing/floors.h"
#include "editor/editing/terrains.h"
#include "editor/tools/placing.h"
#include "editor/tools/wire_tool.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostCarriers = 8;

}  // namespace

Rect Stroke::box() const {
    Vec2 size = *to - from;
    const auto atLeastOneCell = [&](double extent) { return extent == 0 ? gridSize : extent; };
    size = {atLeastOneCell(size.x), atLeastOneCell(size.y)};
    if (const double side = std::max(std::abs(size.x), std::abs(size.y)); shift)
        size = {std::copysign(side, size.x), std::copysign(side, size.y)};
    return rectBetween(isFromCentre ? from - size : from, from + size);
}

TopBox Stroke::deck(Vec2 usual) const {
    const Vec2 size = scale.deck(usual);
    const double width = to ? to->x - from.x : 0;
    return width == 0 ? TopBox{from, size} : TopBox{from + Vec2{width / 2, 0}, {std::abs(width), size.y}};
}

void PlaceTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    newId_ = context().document().freshId(spec_.stem);
    gesture_ = context().document().beginGesture();
    const Object* source = ownWireSourceAt(pointer.at);
    wireFrom_ = source ? source->id : std::string();
    if (const Object object = make(strokeOf(pointer, {}, {})); object.hasMotion() || !canBeAttached(object)) return;
    for (const sim::Body* carrier : carriersNear(pointer.at)) context().shown().hold(*carrier);
}

void PlaceTool::click(const Pointer& pointer) {
    put(pointer, false);
    drop();
}

void PlaceTool::drag(const Pointer& pointer) {
    if (wireFrom_.empty()) return put(pointer, true);
    if (!wire_) wire_ = dragWire(context(), wireFrom_, pressed_.at);
    wire_->update(pointer);
}

void PlaceTool::drop() {
    if (wire_) wire_->drop();
    if (const Objects group = copiesOf(context().document(), group_);
        !group.empty() && context().apply({spec_.text, group})) {
        // Objects of different roles have few fields in common, so the Inspector is given the last alone.
        const bool areAlike = group.front().role.index() == group.back().role.index();
        context().selectDrawn(areAlike ? idsOf(group) : Ids{group.back().id});
        inHand_ = group.front().id;
    }
    triggerNewPlatform(context(), inHand_);
    const Object* placed = context().document().find(inHand_);
    const QString next = placed && spec_.nextTool ? spec_.nextTool(*placed, context().document()) : QString();
    abandonDrag();
    if (!next.isEmpty()) emit context().toolRequested(next);
}

void PlaceTool::abandonDrag() {
    wire_.reset();
    group_.clear();
    gesture_ = Gesture::none;
    newId_.clear();
    inHand_.clear();
    context().shown().releaseHeld();
}

void PlaceTool::cancel() {
    context().document().cancel(gesture_);
    abandonDrag();
}

QString PlaceTool::hint() const {
    if (wire_) return wire_->hint();
    if (const Object* source = !isBusy() && context().pointer() ? ownWireSourceAt(context().pointer()->at) : nullptr)
        return tr("Drag a wire from %1 to another object").arg(toQString(source->id));
    const Object* object = context().document().find(inHand_);
    if (!object) return spec_.hint;
    return object->hasParent() && inHand_ == newId_
               ? tr("Attached to %1 · Esc cancels").arg(toQString(object->placement.parent))
               : tr("%1 · Ctrl inverts snapping · Esc cancels").arg(spec_.hint);
}

void PlaceTool::paint(QPainter& painter, const CanvasView& view) {
    if (!view.cursor) return;
    if (wire_) return wire_->paint(painter);
    if (!group_.empty()) return paintGroup(painter, group_);
    if (const Object* object = context().document().find(inHand_))
        return gizmo::label(painter, *view.cursor, {14, 16}, spec_.readout(*object), palette::text);
    const Pointer& pointer = isBusy() ? pressed_ : *context().pointer();
    if (const Object* source = ownWireSourceAt(pointer.at))
        return paintHighlight(painter, context().shown(), *context().document().world().find(source->id),
                              palette::text);
    if (const Objects group = groupFor(pointer, {}); !group.empty()) return paintGroup(painter, group);
    const Candidate next = candidate(pointer, {});
    if (const sim::Body* parent = context().document().world().find(next.object.placement.parent))
        paintHighlight(painter, context().shown(), *parent, palette::text);
    painter.setOpacity(0.7);
    paintUnplaced(painter, context(), next.object, next.pose);
}

PlaceTool::Candidate PlaceTool::candidate(const Pointer& from, const std::optional<Pointer>& to) const {
    const bool drops = spec_.stands == Stands::onGroundBeneath && !to && !from.ctrl;
    std::optional<Candidate> made = drops ? candidateOnFloor(from) : std::nullopt;
    if (!made) made = candidateAtStroke(from, to);
    if (spec_.fit) spec_.fit(made->object, strokeOf(from, to, made->pose), context().document());
    return *made;
}

/// It is attached to a floor that is a platform, and so rides along if that moves, now or later.
std::optional<PlaceTool::Candidate> PlaceTool::candidateOnFloor(const Pointer& click) const {
    const std::optional<Footing> floor = floorBeneath(context(), click.at);
    if (!floor) return std::nullopt;
    const bool attaches = isCarrier(*floor->body);
    const sim::Pose frame = floor->body->canMove() ? floor->pose : sim::Pose{};
    const TopEdge edge{frame.undo(floor->edge.left), frame.undo(floor->edge.right)};
    if (edge.left.x >= edge.right.x) return std::nullopt;  // a wheel that is upside down just now

    Pointer landed = click;
    landed.at = floor->edge.at(click.at.x);
    Stroke stroke = strokeOf(landed, {}, frame);
    stroke.from = tidied(edge.at(std::clamp(stroke.from.x, edge.left.x, edge.right.x)));
    Candidate made{make(stroke), frame};
    if (attaches) made.object.placement.parent = floor->body->name;
    return made;
}

/// A stroke on a carrier is taken back to that carrier's home, where attached shapes are given.
PlaceTool::Candidate PlaceTool::candidateAtStroke(const Pointer& from, const std::optional<Pointer>& to) const {
    const sim::World& world = context().document().world();
    for (const sim::Body* carrier : carriersNear(from.at)) {
        for (const sim::Pose& pose : {context().shown().poseOf(*carrier), homePoseOf(world, *carrier)}) {
            Object object = make(strokeOf(from, to, pose));
            if (!pose.present || !attachesTo(world, object, *carrier)) continue;
            object.placement.parent = carrier->name;
            context().snapper().forget();
            return {std::move(object), pose};
        }
    }
    return {make(strokeOf(from, to, {})), {}};
}

Objects PlaceTool::groupFor(const Pointer& from, const std::optional<Pointer>& to) const {
    if (!spec_.group) return {};
    Object first = candidate(from, {}).object;
    Object last = candidate(to.value_or(from), {}).object;
    first.id = spec_.stem;
    last.id = spec_.stem + "-2";
    return spec_.group(strokeOf(from, to, {}), std::move(first), std::move(last), context().document());
}

void PlaceTool::paintGroup(QPainter& painter, const Objects& group) const {
    painter.setOpacity(0.7);
    for (const Object& object : group) {
        const sim::Body* parent = context().document().world().find(object.placement.parent);
        paintUnplaced(painter, context(), object, parent ? context().shown().poseOf(*parent) : sim::Pose{});
    }
}

const Object* PlaceTool::ownWireSourceAt(Vec2 point) const {
    const Object sample = spec_.make({});
    const Object* source = sample.can().senses ? wireSourceAt(context(), point) : nullptr;
    return source && source->role.index() == sample.role.index() ? source : nullptr;
}

Stroke PlaceTool::strokeOf(const Pointer& from, const std::optional<Pointer>& to, const sim::Pose& frame) const {
    const auto isInHand = [this](const sim::Body& body) { return body.name == inHand_; };
    const LevelScale scale = scaleOf(context().document());
    const Vec2 deck = to || spec_.deck == Vec2{} ? Vec2{} : scale.deck(spec_.deck);
    // What stands is placed by its middle, which is that of a cell if it is an odd number of cells wide.
    Vec2 offGrid;
    if (!to && scale.cell && spec_.stands != Stands::anywhere) {
        const double cells = boundsOf(spec_.make({.scale = scale})).width / scale.cell->x;
        if (std::fmod(cells, 2) == 1) offGrid.x = scale.cell->x / 2;
    }
    const auto snapped = [&](const Pointer& pointer) {
        const Vec2 at = frame.undo(pointer.at);
        return tidied(at + context().snapOffset(subjectAt(at - offGrid, deck, isInHand), pointer));
    };
    Stroke stroke{snapped(from), {}, to.value_or(from).shift, context().gridSize()};
    stroke.scale = scale;
    if (to)
        stroke.to = snapped(*to);
    else if (spec_.stands != Stands::anywhere)
        stroke.from.y = groundTopAt(context(), frame.undo(from.at), stroke.from.x).value_or(stroke.from.y);
    return stroke;
}

Object PlaceTool::make(const Stroke& stroke) const {
    Object object = spec_.make(stroke);
    object.id = newId_;
    return object;
}

/// The nearest first.
std::vector<const sim::Body*> PlaceTool::carriersNear(Vec2 point) const {
    std::vector<std::pair<double, const sim::Body*>> found;
    const auto consider = [&](const sim::Body& body) {
        if (!isCarrier(body) || body.name == inHand_ || context().shown().isHidden(body)) return;
        const auto gapTo = [&](const Rect& box) {
            return distance(point,
                            {std::clamp(point.x, box.left, box.right()), std::clamp(point.y, box.top, box.bottom())});
        };
        const double gap = std::min(gapTo(sim::boundsOf(body, homePoseOf(context().document().world(), body))),
                                    gapTo(sim::boundsOf(body, context().shown().poseOf(body))));
        if (gap <= sittingReach) found.emplace_back(gap, &body);
    };
    context().shown().extents().forEachIn(grown({point.x, point.y, 0, 0}, sittingReach), consider);
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, b.second->order) < std::pair(b.first, a.second->order);
    });
    std::vector<const sim::Body*> carriers;
    for (std::size_t i = 0; i < std::min(found.size(), mostCarriers); ++i) carriers.push_back(found[i].second);
    return carriers;
}

void PlaceTool::put(const Pointer& pointer, bool dragged) {
    const std::optional<Pointer> to = dragged ? std::optional(pointer) : std::nullopt;
    group_ = groupFor(pressed_, to);
    if (!group_.empty()) return;
    Object object = candidate(pressed_, to).object;
    // An attachment that the stroke has outgrown must not leave the level's version raised.
    if (const Object* last = context().document().find(inHand_); last && last->hasParent() && !object.hasParent())
        context().document().cancel(gesture_);
    const std::string id = object.id;
    if (context().apply({undoText(), {std::move(object)}}, gesture_)) context().selectDrawn({inHand_ = id});
}

}  // namespace ledge
