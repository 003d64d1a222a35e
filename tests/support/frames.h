#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "frame/frame.h"
#include "frame/scene.h"
#include "level/level.h"
#include "sim/step.h"

namespace ledge::test {

/// A level with nothing held until that tick.
inline Frame frameAt(const Level& level, std::int64_t tick = 0) {
    const sim::World world(level);
    Frame frame{world, sim::start(world), sim::start(world)};
    while (frame.after.tick < tick) {
        frame.before = frame.after;
        sim::step(world, frame.after, {});
    }
    return frame;
}

/// Every image is 8 px square, and no sprite can be read.
struct PlainFiles final : SceneFiles {
    Vec2 imageSize(const std::string& /*image*/) override { return {8, 8}; }
    std::shared_ptr<const LoadedSprite> spriteFile(const std::string& /*name*/) override {
        return std::make_shared<const LoadedSprite>();
    }
};

}  // namespace ledge::test
