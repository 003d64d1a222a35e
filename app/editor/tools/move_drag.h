#pragma once

#include <memory>
#include <string>

#include "editor/tools/drag.h"

namespace ledge {

/// Keeps the object, and what it holds if it is an instance, from moving on while the mouse has it.
void holdWhole(const EditContext& context, const std::string& id);

/// Moves the selection. `grabbed` is the object under the mouse, which is the one that snaps.
std::unique_ptr<Drag> dragSelection(EditContext& context, const std::string& grabbed, Vec2 start);

/// Selects what a rubber band touches, on top of what is selected already if `adding`.
std::unique_ptr<Drag> dragRubberBand(EditContext& context, Vec2 start, bool adding);

}  // namespace ledge
