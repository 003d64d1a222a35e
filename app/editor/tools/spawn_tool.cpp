#include "editor/tools/spawn_tool.h"

#include "editor/editing/floors.h"
#include "sim/intervene.h"
#include "sim/step.h"
#include "view/paint/body_painter.h"

namespace ledge {

void SpawnTool::press(const Pointer& pointer) {
    gesture_ = context().document().beginGesture();
    drag(pointer);
}

void SpawnTool::drag(const Pointer& pointer) {
    LevelSettings settings = context().document().settings();
    settings.spawn = feetAt(pointer);
    context().apply({.text = tr("Move Spawn"), .settings = std::move(settings)}, gesture_);
}

void SpawnTool::cancel() {
    context().document().cancel(gesture_);
    drop();
}

void SpawnTool::paint(QPainter& painter, const CanvasView& view) {
    if (!view.cursor || isBusy()) return;
    painter.setOpacity(0.5);
    paintHero(painter, context().document().settings(), feetAt(*context().pointer()), context().canvas().images());
}

Vec2 SpawnTool::feetAt(const Pointer& pointer) const {
    Vec2 feet = context().snapped(pointer);
    feet.y = groundTopAt(context(), pointer.at, feet.x).value_or(feet.y);
    const std::optional<Footing> floor = pointer.ctrl ? std::nullopt : floorBeneath(context(), {feet.x, pointer.at.y});
    if (floor && !floor->body->canMove()) feet = tidied(floor->edge.at(feet.x));
    const sim::World& world = context().document().world();
    sim::State state = sim::start(world);
    sim::teleport(world, state, feet);
    return state.hero.feet;
}

}  // namespace ledge
