#include "editor/tools/spawn_tool.h"

#include "editor/tools/placing.h"
#include "sim/intervene.h"
#include "sim/step.h"
#include "view/paint/hero_painter.h"

namespace ledge {

void SpawnTool::press(const Pointer& pointer) {
    gesture_ = stage().document().beginGesture();
    drag(pointer);
}

void SpawnTool::drag(const Pointer& pointer) {
    LevelSettings settings = stage().document().settings();
    settings.spawn = feetAt(pointer);
    stage().apply({.text = tr("Move Spawn"), .settings = std::move(settings)}, gesture_);
}

void SpawnTool::cancel() {
    stage().document().cancel(gesture_);
    drop();
}

void SpawnTool::paint(QPainter& painter, const CanvasSight& sight) {
    if (!sight.cursor || isBusy()) return;
    painter.setOpacity(0.5);
    paintHero(painter, stage().document().settings().hero, feetAt(*stage().pointer()));
}

Vec2 SpawnTool::feetAt(const Pointer& pointer) const {
    Vec2 feet = stage().snapped(pointer);
    feet.y = groundTopAt(stage(), pointer.at, feet.x).value_or(feet.y);
    const sim::World& world = stage().document().world();
    sim::State state = sim::start(world);
    sim::teleport(world, state, feet);
    return state.hero.feet;
}

}  // namespace ledge
