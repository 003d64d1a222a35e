#pragma once

#include "editor/tools/handles/handle.h"

namespace ledge {

/// The platform whose handles are wanted.
struct Mounted {
    const EditContext& context;
    const sim::Body& body;
    Mount mount;
};

void addKindHandles(Handles& handles, const Pendulum& pendulum, const Mounted& platform);

}  // namespace ledge
