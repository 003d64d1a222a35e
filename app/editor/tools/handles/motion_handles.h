#pragma once

#include "editor/tools/handles/handle.h"

namespace ledge {

/// The object whose handles are wanted.
struct MotionOwner {
    const EditContext& context;
    const sim::Body& body;
    Mount mount;
};

void addKindHandles(Handles& handles, const Pendulum& pendulum, const MotionOwner& owner);

}  // namespace ledge
