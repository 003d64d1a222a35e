#pragma once

#include "editor/tools/line_tool.h"
#include "editor/tools/motion_tool.h"

// What the tool of each kind of motion makes of the mouse.
namespace ledge::tool_specs {

/// A new platform of the size that is usual at that scale.
inline Object platformAt(Vec2 position, const LevelScale& scale, Motion motion) {
    return {{}, TopBox{position, scale.deck(TopBox().size)}, Platform{}, {std::move(motion)}};
}

LineToolSpec path();
LineToolSpec elevator();
MotionToolSpec ellipse();
MotionToolSpec looping();
MotionToolSpec vanishing();
MotionToolSpec falling();
MotionToolSpec seesaw();
PlaceToolSpec pulley();
MotionToolSpec pendulum();  // in pendulum_tool.cpp

}  // namespace ledge::tool_specs
