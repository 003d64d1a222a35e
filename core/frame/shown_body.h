#pragma once

#include "frame/frame.h"
#include "frame/scene_item.h"

namespace ledge {

/// A body that is being listed. What is added for it is in the coordinates of its home, so nothing minds its pose.
struct ShownBody {
    const sim::Body& body;
    SceneVisitor visit;
    Color color;
    Rect visible;                       // what need be listed, at home
    double pixel = 1;                   // the length of one device px
    const sim::World* world = nullptr;  // null if it is shown apart from any level
    const Frame* frame = nullptr;       // null if it is shown at no particular moment
    sim::Pose pose = {};
    double opacity = 1;
    bool active = false;   // the present checkpoint, a switch that is on, or a platform that is about to move
    bool editing = false;  // it is for a designer, who needs to see more than a player

    double seconds() const { return frame ? secondsOf(*frame) : 0; }

    void add(const SceneContent& content) const { visit({content, DrawSubject::object, &body, pose, opacity}); }
};

}  // namespace ledge
