#include "editor/tools/move_drag.h"

#include <QCoreApplication>

#include "analysis/ranges.h"
#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "editor/commands/attach.h"
#include "editor/commands/patrol.h"
#include "editor/editing/floors.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/picking.h"
#include "editor/editing/terrains.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostHeld = 256;  // more go on moving, since they are then painted in batches

class MoveDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(MoveDrag)

public:
    MoveDrag(EditContext& context, const std::string& grabbed, Vec2 start) : Drag(context, start) {
        const Document& document = context.document();
        Ids ids = context.selection().ids();
        std::erase_if(ids, [&](const std::string& id) { return document.isLocked(id); });
        originals_ = objectsOf(document, withAttached(document, ids));
        cell_ = cellWithin(document, originals_);
        for (const std::string& id : ids.size() <= mostHeld ? ids : Ids{grabbed}) holdWhole(context, id);

        const sim::Body& body = *document.world().find(grabbed);
        const Object& object = *document.find(grabbed);
        const Rect box = object.instance() ? wholeBoundsOf(document, object) : body.box;
        findSnapPoints(body, box);
        for (const sim::Body* moved : lineageOf(document.world(), body))
            if (context.selection().contains(moved->id)) parentPose_ = context.shown().frameOf(*moved);
        if (const sim::Body* parent = document.world().parentOf(body);
            parent && sitsOn(box, parent->box) && !document.find(parent->name)->instance())
            seat_ = parent->box;
    }

    void update(const Pointer& pointer) override {
        Vec2 move = Rotation::ofDegrees(parentPose_.angle).undo(pointer.at - start());
        const bool isLevel = std::abs(move.x) >= std::abs(move.y);
        const std::optional<Vec2> cell = context().snapsWith(pointer) ? cell_ : std::nullopt;
        move = cell ? inWholeSteps(move, *cell) : snappedMove(subject_, move, pointer);
        if (pointer.shift) move = isLevel ? Vec2{move.x, 0} : Vec2{0, move.y};

        Objects moved = originals_;
        for (Object& object : moved) translate(object, move);
        apply({tr("Move"), std::move(moved)});
        setReadout(offsetText(move));
    }

    /// What is dropped on a carrier attaches to it, and what is pulled off its parent comes loose. What patrolled one
    /// ledge patrols the one that it is dropped on.
    void drop() override {
        const Object* dropped = context().selection().single();
        if (!dropped || originals_.empty() || *dropped == originals_.front()) return;
        Object object = *dropped;
        const sim::World& world = context().document().world();
        reseat(object);
        if (followsItsFloor(originals_.front(), world) && (rides(object, world) || ledgeUnder(world, boundsOf(object))))
            setPatrol(object, world);
        if (object.placement.parent != dropped->placement.parent)
            emit context().message(object.hasParent() ? tr("Attached to %1").arg(toQString(object.placement.parent))
                                                      : tr("Detached"));
        if (object != *dropped) apply({tr("Move"), {object}});
    }

    QString hint() const override { return tr("Shift keeps to one axis · Ctrl inverts snapping · Esc cancels"); }

private:
    void reseat(Object& object) const {
        if (object.tilemap()) return;  // its bounds say little of what it rests on
        if (object.hasParent()) {
            const Rect box = wholeBoundsOf(context().document(), object);
            if (!seat_ || sitsOn(box, *seat_)) return;
            const Vec2 centre = box.centre();
            const Vec2 away = parentPose_.apply(centre) - centre;  // so that it stays where it was seen
            translate(object, {std::round(away.x), std::round(away.y)});
        }
        object.placement.parent = carrierUnder(context().document(), object);
    }

    void findSnapPoints(const sim::Body& body, const Rect& box) {
        const Vec2 corner = box.topLeft();
        const bool isPlatform = body.info().shapes == Shapes::topBox;
        subject_.gridPoints = {isPlatform ? body.position : corner,
                               corner + Vec2{box.width, isPlatform ? 0 : box.height}};
        subject_.edgePoints = {corner, corner + box.size()};
        if (const std::vector<Vec2> track =
                body.mover && body.mover->period() > 0 ? body.mover->track() : std::vector<Vec2>();
            !track.empty())
            subject_.edgePoints.insert(subject_.edgePoints.end(),
                                       {corner + track.back(), corner + Vec2{box.width, 0} + track.back()});
    }

    Objects originals_;
    std::optional<Vec2> cell_;  // if a terrain is among them
    SnapSubject subject_;       // before the move
    sim::Pose parentPose_;      // of the grabbed object's nearest ancestor that stays behind
    std::optional<Rect> seat_;  // the box of the grabbed object's parent, if it sat on that
};

class RubberBand : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RubberBand)

public:
    RubberBand(EditContext& context, Vec2 start, bool adding)
        : Drag(context, start), before_(context.selection().ids()), adding_(adding), end_(start) {}

    void update(const Pointer& pointer) override {
        end_ = pointer.at;
        Ids ids = idsIn(context(), rectBetween(start(), end_));
        if (adding_) ids.insert(ids.begin(), before_.begin(), before_.end());
        context().selection().set(std::move(ids));
    }

    void cancel() override { context().selection().set(before_); }
    QString hint() const override { return tr("%1 selected · Esc cancels").arg(context().selection().ids().size()); }

    void paint(QPainter& painter) const override {
        painter.setRenderHint(QPainter::Antialiasing, false);
        gizmo::casedOutline(painter, toQt(cornersOf(rectBetween(start(), end_))), gizmo::pen(palette::accent),
                            palette::faded(palette::accent, 0.12));
    }

private:
    Ids before_;
    bool adding_;
    Vec2 end_;
};

}  // namespace

void holdWhole(const EditContext& context, const std::string& id) {
    Ids ids = withHeld(context.document(), {id});
    ids.resize(std::min(ids.size(), mostHeld));
    for (const std::string& each : ids) context.shown().hold(*context.document().world().find(each));
}

std::unique_ptr<Drag> dragSelection(EditContext& context, const std::string& grabbed, Vec2 start) {
    return std::make_unique<MoveDrag>(context, grabbed, start);
}

std::unique_ptr<Drag> dragRubberBand(EditContext& context, Vec2 start, bool adding) {
    return std::make_unique<RubberBand>(context, start, adding);
}

}  // namespace ledge
