#pragma once

#include <string>
#include <vector>

#include "editor/editing/edit_context.h"

// What is under the mouse. Hidden and locked objects are not, but those that are absent from play are.
namespace ledge {

struct Pick {
    /// What is drawn over the level wins over it, so these are in rising order of preference.
    enum class Part : std::uint8_t { region, scenery, track, home, mover };

    std::string id;
    Part part = Part::scenery;
    std::int64_t order = 0;
};

/// The likeliest first.
std::vector<Pick> picksAt(const EditContext& context, Vec2 point);

/// The same for selecting. An instance takes the place of its members, unless one of those is selected.
std::vector<Pick> selectablesAt(const EditContext& context, Vec2 point);

/// What a rubber band over the area touches: a body, its home or its track. Back to front, with instances in place of
/// their members.
Ids idsIn(const EditContext& context, const Rect& area);

}  // namespace ledge
