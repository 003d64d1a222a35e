#include "support/scenes.h"

#include <utility>

#include "level/buttons.h"

namespace ledge::test {

Level sceneOf(std::vector<Object> objects, HeroSettings hero, int tickRate) {
    return {{.bounds = {-5000, -5000, 10000, 10000}, .tickRate = tickRate, .hero = std::move(hero)},
            std::move(objects)};
}

HeroSettings instantHero() { return {.accelTime = 0, .brakeTime = 0}; }

Object ground(double top) { return solid("ground", Rect{-4000, top, 8000, 100}); }

Object solid(std::string id, Shape shape) { return {std::move(id), std::move(shape), Solid{}}; }

Object oneWaySolid(std::string id, Shape shape) { return {std::move(id), std::move(shape), Solid{true}}; }

Object platform(std::string id, Vec2 position, Motion motion, Vec2 size) {
    return {std::move(id), TopBox{position, size}, Platform{}, {std::move(motion)}};
}

Object block(std::string id, const Rect& rect, Motion motion) {
    return with(platform(std::move(id), {rect.centre().x, rect.top}, std::move(motion), rect.size()), &Platform::oneWay,
                false);
}

Object moving(Object object, Motion motion) {
    object.placement.motion = std::move(motion);
    return object;
}

Object childOf(std::string parent, Object object, bool upright) {
    object.placement.parent = std::move(parent);
    object.placement.upright = upright;
    return object;
}

Object onlyWhen(std::string counter, Requirement requirement, Object object) {
    object.when.requirements[std::move(counter)] = requirement;
    return object;
}

Object pickupAt(std::string id, double x, std::string counter, int amount) {
    return {std::move(id), Rect{x + 10, -20, 10, 10}, Pickup{std::move(counter), amount}};
}

Path shuttle(Vec2 to, double speed, Start start) { return with(pathThrough({{}, to}, speed), &Path::start, start); }

Path steady(Vec2 velocity, double seconds) {
    return pathThrough({{}, velocity * seconds}, length(velocity), Repeat::once);
}

Path pathThrough(const std::vector<Vec2>& points, double speed, Repeat repeat) {
    Path path{.nodes = {}, .speed = speed, .repeat = repeat};
    for (const Vec2 point : points) path.nodes.push_back({point});
    return path;
}

Elevator elevatorThrough(const std::vector<Vec2>& floors, double speed) {
    Elevator elevator{.floors = {}, .speed = speed};
    for (const Vec2 floor : floors) elevator.floors.push_back({floor});
    return elevator;
}

Buttons buttonsOf(std::string_view names) {
    Buttons buttons;
    for (const ButtonInfo& button : allButtons)
        buttons.*button.held = names.find(button.name) != std::string_view::npos;
    return buttons;
}

Replay replayOf(const std::vector<Held>& inputs) {
    Replay replay;
    for (const Held& held : inputs) replay.append(buttonsOf(held.buttons), held.ticks);
    return replay;
}

}  // namespace ledge::test
