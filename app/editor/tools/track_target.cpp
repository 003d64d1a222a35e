#include "editor/tools/track_target.h"

#include <QCoreApplication>
#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/commands/cell_edits.h"
#include "editor/document/points.h"
#include "editor/editing/picking.h"
#include "editor/editing/terrains.h"
#include "level/links.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

class TrackText {
    Q_DECLARE_TR_FUNCTIONS(TrackTarget)
};

/// Null unless one object is selected, and it may be given a track.
const Object* selectedToMove(const EditContext& context) {
    const Object* object = context.selection().single();
    const Document& document = context.document();
    return object && !object->can().isLoose && !document.isLocked(object->id) && !document.isHidden(object->id)
               ? object
               : nullptr;
}

bool isUnder(const EditContext& context, const Object& object, Vec2 point) {
    const std::vector<Pick> picks = picksAt(context, point);
    return std::any_of(picks.begin(), picks.end(), [&](const Pick& pick) {
        return pick.part != Pick::Part::track &&
               (pick.id == object.id || holds(object, *context.document().find(pick.id)));
    });
}

std::optional<TrackTarget> cellsToLift(const EditContext& context, const std::optional<Pointer>& start) {
    const sim::World& world = context.document().world();
    const SelectedCells& cells = context.cells().front();
    const sim::Body* source = world.find(cells.terrain);
    if (!source) return std::nullopt;  // a hint may be asked for in the middle of a change
    const sim::Pose frame = homeFrameOf(world, *source);
    const Rect box = cells.cells.bounds();
    return TrackTarget{
        {liftedId(context.document()), box, Terrain{}}, frame, start && contains(box, frame.undo(start->at)), true};
}

}  // namespace

std::optional<TrackTarget> trackTargetOf(const EditContext& context, const std::optional<Pointer>& start) {
    if (!context.cells().empty()) return cellsToLift(context, start);
    const Object* object = selectedToMove(context);
    if (!object) return std::nullopt;
    const bool isUnderStart = start && isUnder(context, *object, start->at);
    if (!isUnderStart && !context.isSelectionChosen()) return std::nullopt;
    const sim::World& world = context.document().world();
    TrackTarget target{*object, homeFrameOf(world, *world.find(object->id)), isUnderStart};
    if (object->tilemap() && !object->hasMotion()) target.object.shape = filledBoundsOf(*object);
    return target;
}

bool prepare(TrackTarget& target, EditContext& context, Gesture gesture) {
    const Document& document = context.document();
    const Object* current = document.find(target.object.id);
    if (target.isLifted ? context.cells().empty() : !current) return false;
    Edit edit{TrackText::tr("Draw Track")};
    if (target.isLifted)
        edit = editToLift(document, context.cells(), TrackText::tr("Lift Cells"));
    else
        edit.put = {current->tilemap() && !current->hasMotion() ? trimmed(*current) : *current};
    target.object = edit.put.front();
    target.isLifted = false;
    return context.apply(std::move(edit), gesture);
}

std::optional<QString> trackRefusal(const Object& object, const Motion& motion) {
    if (object.can().carriesRiders() || !waitsForRider(motion)) return std::nullopt;
    return TrackText::tr("This motion waits for a rider, and the hero cannot stand on “%1”").arg(toQString(object.id));
}

QString trackHint(const EditContext& context, const Motion& motion, const QString& forNew, const QString& forTarget) {
    if (!context.cells().empty())
        return TrackText::tr("Lifts the selected cells out: %1 · Esc: a new platform instead").arg(forTarget);
    const Object* object = selectedToMove(context);
    if (!object) return TrackText::tr("New platform: %1").arg(forNew);
    const QString id = toQString(object->id);
    const std::optional<QString> refusal = trackRefusal(*object, motion);
    if (!trackTargetOf(context, context.pointer()))
        return refusal ? TrackText::tr("New platform: %1").arg(forNew)
                       : TrackText::tr("New platform: %1 · Start on “%2” to move that instead").arg(forNew, id);
    const QString action = refusal.value_or(TrackText::tr("Moves “%1”: %2").arg(id, forTarget));
    return context.isSelectionChosen() ? TrackText::tr("%1 · Esc: a new platform instead").arg(action) : action;
}

Object withTrack(Object object, Motion motion) {
    Path* old = motionAs<Path>(object);
    if (Path* drawn = std::get_if<Path>(&motion); old && drawn) {
        old->nodes = std::move(drawn->nodes);
        if (old->repeat == Repeat::cycle || drawn->repeat == Repeat::cycle) old->repeat = drawn->repeat;
    } else {
        if (Falling* falling = std::get_if<Falling>(&motion)) falling->partner = partnerNamedBy(object);
        object.placement.motion = std::move(motion);
    }
    return object;
}

}  // namespace ledge
