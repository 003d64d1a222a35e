#include "editor/pieces/prefab_tool.h"

#include "editor/canvas/gizmos.h"
#include "editor/editing/floors.h"
#include "editor/editing/terrains.h"
#include "editor/pieces/prefab_picture.h"
#include "editor/tools/placing.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double sameSpotRadius = 6;  // screen px from the first click in which the second leaves the piece as drawn

}  // namespace

PrefabTool::PrefabTool(EditContext& context, const Workbench& workbench) : Tool(context), workbench_(workbench) {
    QObject::connect(&context.document(), &Document::changed, &follower_, [this] { forgetLayout(); });
    QObject::connect(&context.document(), &Document::wasReset, &follower_, [this] { forgetLayout(); });
}

void PrefabTool::setPrefab(std::filesystem::path file) {
    finish();
    file_ = std::move(file);
    forgetLayout();
    emit context().toolChanged();
}

void PrefabTool::forgetLayout() {
    layout_.reset();
    ghost_.reset();
    fault_.clear();
}

const PieceLayout* PrefabTool::layout() const {
    try {
        if (!layout_ && fault_.isEmpty() && !file_.empty())
            layout_.emplace(context().document(), file_, workbench_.levelFile(), context().gridSize());
    } catch (const InputError& error) {
        fault_ = error.what();
    }
    return layout_ ? &*layout_ : nullptr;
}

void PrefabTool::placeAt(const Pointer& pointer) {
    place(pointer, {});
    context().snapper().forget();
}

void PrefabTool::press(const Pointer& pointer) {
    if (!pressed_) pressed_ = pointer;
}

void PrefabTool::click(const Pointer& pointer) {
    if (!pressed_) return;
    const PieceLayout* piece = layout();
    if (first_)
        place(*pressed_, pointer);
    else if (piece && piece->guide().second.isAskedFor())
        first_ = spotsOf(*piece, *pressed_, {}).first;
    else
        place(*pressed_, {});
}

void PrefabTool::drop() {
    if (pressed_) place(*pressed_, dragged_);
}

bool PrefabTool::doubleClick(const Pointer& /*pointer*/) {
    finish();
    return true;  // or it would stack two
}

void PrefabTool::cancel() {
    pressed_.reset();
    dragged_.reset();
    first_.reset();
}

void PrefabTool::finish() {
    if (pressed_ && first_) place(*pressed_, {});
    cancel();
}

// By value, since it ends the gesture that they are of.
void PrefabTool::place(Pointer from, std::optional<Pointer> to) {
    forgetLayout();  // Save As moves the level without changing it
    try {
        if (const PieceLayout* piece = layout()) {
            const std::string id = piece->id();
            const std::string tracked = id + '/' + piece->guide().second.track;
            Edit edit = piece->editToPlace(spotsOf(*piece, from, to));
            cancel();
            if (!context().apply(std::move(edit))) return;
            context().selectDrawn({id});
            return triggerNewPlatform(context(), tracked);
        }
        emit context().message(fault_);
    } catch (const InputError& error) {
        emit context().message(error.what());
    }
    cancel();
}

std::optional<Spot> PrefabTool::spotOnFloor(Vec2 above) const {
    const std::optional<Footing> floor = floorBeneath(context(), above);
    if (!floor) return std::nullopt;
    const sim::Pose frame = floor->body->canMove() ? floor->pose : sim::Pose{};
    return Spot{tidied(frame.undo(floor->edge.at(above.x))), isCarrier(*floor->body) ? floor->body->name : "", frame};
}

Spot PrefabTool::spotAt(const Pointer& pointer, GroundRule ground, Vec2 gridPoint) const {
    Vec2 at = tidied(pointer.at + context().snapOffset(subjectAt(pointer.at + gridPoint), pointer));
    if (ground == GroundRule::none || pointer.ctrl) return {at};
    if (ground == GroundRule::near) at.y = groundTopAt(context(), pointer.at, at.x).value_or(at.y);
    const std::optional<Spot> onFloor = ground == GroundRule::near ? std::nullopt : spotOnFloor({at.x, pointer.at.y});
    return onFloor.value_or(Spot{at});
}

Spot PrefabTool::secondSpot(const PieceLayout& piece, const Spot& first, const std::optional<Pointer>& pointer) const {
    const SecondSpot& guide = piece.guide().second;
    const Vec2 usual = first.shown() + piece.usualReach();
    Spot spot{usual};
    if (pointer)
        spot = spotAt(*pointer, guide.ground, piece.gridPoint(true));
    else if (guide.ground == GroundRule::beneath)
        spot = spotOnFloor(usual - Vec2{0, 1}).value_or(spot);
    if (spot.shown() == first.shown()) spot = {usual};
    // Only parts that stand apart can have a parent of their own.
    return guide.moves.empty() ? Spot{first.frame.undo(spot.shown()), first.parent, first.frame} : spot;
}

PieceSpots PrefabTool::spotsOf(const PieceLayout& piece, const Pointer& from, const std::optional<Pointer>& to) const {
    const PlacingGuide& guide = piece.guide();
    if (to && !guide.stretches.empty()) return {spotAt(from, GroundRule::none, {}), spotAt(*to, GroundRule::none, {})};
    if (!guide.second.isAskedFor()) return {spotAt(to.value_or(from), guide.ground, piece.gridPoint(false))};
    const Spot first = first_ ? *first_ : spotAt(from, guide.ground, piece.gridPoint(false));
    const bool isElsewhere = to && distance(from.at, to->at) > context().pixels(sameSpotRadius);
    return {first, secondSpot(piece, first, isElsewhere ? to : std::nullopt)};
}

QString PrefabTool::hint() const {
    const PieceLayout* piece = layout();
    if (!piece) return fault_;
    const PlacingGuide& guide = piece->guide();
    const auto textOr = [](const std::string& text, const QString& usual) {
        return text.empty() ? usual : toQString(text);
    };
    const QString second = textOr(guide.second.hint, tr("Click where its other end goes"));
    if (first_) return tr("%1 · Enter leaves it as it was drawn · Esc cancels").arg(second);
    if (dragged_) return tr("Let go to place it · Esc cancels");
    QStringList parts{textOr(guide.hint, tr("Click to place it"))};
    if (guide.second.isAskedFor()) parts.append(tr("Then click or drag to its other end"));
    parts.append(guide.ground == GroundRule::beneath ? tr("Ctrl: in the air") : tr("Ctrl inverts snapping"));
    return parts.join(" · ");
}

void PrefabTool::paint(QPainter& painter, const CanvasView& view) {
    const PieceLayout* piece = layout();
    const std::optional<Pointer> pointer = view.cursor ? context().pointer() : std::nullopt;
    const std::optional<Pointer> from = pressed_ ? pressed_ : pointer;
    if (!piece || !from) return;
    const PieceSpots spots = spotsOf(*piece, *from, first_ ? pointer : dragged_);
    PieceSpots shown{{spots.first.shown()}};
    if (spots.second) shown.second = Spot{spots.second->shown()};
    try {
        if (piece->members().size() <= mostPicturedMembers)
            paintGhost(painter, view.visible, piece->arranged(shown), shown.first.at);
    } catch (const InputError&) {
        ghost_.reset();  // placing it will say why
    }
    gizmo::plus(painter, shown.first.at, 5, 0, gizmo::pen(palette::text));
    if (shown.second && isBusy()) gizmo::plus(painter, shown.second->at, 5, 0, gizmo::pen(palette::text));
}

void PrefabTool::paintGhost(QPainter& painter, const Rect& visible, Objects members, Vec2 origin) {
    const Document& document = context().document();
    const Rect bounds = translated(document.settings().bounds, -origin);
    if (!ghost_ || ghost_->members != members) {
        Frame frame = frameOfMembers(members, {.bounds = bounds, .hero = document.settings().hero});
        ghost_ = Ghost{std::move(members), std::move(frame)};
        images_.setFolder(document.folder());
    }
    painter.save();
    painter.translate(toQt(origin));
    painter.setOpacity(0.75);
    ghost_->frame.world.forEachBody([&](const sim::Body& body) {
        std::vector<Vec2> track = body.mover ? body.mover->track() : std::vector<Vec2>();
        for (Vec2& point : track) point += body.position;
        gizmo::casedLine(painter, toQt(track), gizmo::pen(palette::of(body), 1.5));
    });
    paintBodies(painter, ghost_->frame, images_, translated(visible, -origin), {.editing = true});
    painter.restore();
}

}  // namespace ledge
