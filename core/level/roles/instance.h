#pragma once

#include <string>
#include <vector>

#include "level/roles/role_info.h"

namespace ledge {

/// Stands for the objects of a prefab, its *members*: see prefabs/members.h. In play it is a point, which carries them
/// if it has a motion, a parent or a condition.
struct Instance {
    std::string source = {};
    Members set = {};

    // Expanding finds these out. They are neither saved nor compared.
    std::string fault = {};                       // why it has no members; empty if it was expanded
    std::vector<std::string> unusedPatches = {};  // the ids in `set` that the prefab lacks

    static constexpr RoleInfo info = {.type = ObjectType::prefab,
                                      .name = "prefab",
                                      .help = "Stands for the objects of a prefab file.",
                                      .shapes = Shapes::point,
                                      .since = 2};

    template <typename Self = Instance>
    static Fields<Self> fields() {
        return {
            field(&Self::source, "source", as::prefabFile, "The prefab's file, or a built-in one such as :spring.")
                .required()
                .notInPlay(),
            field(&Self::set, "set", as::freeForm, "A JSON merge patch for any of its objects, by id.").notInPlay()};
    }

    friend bool operator==(const Instance& a, const Instance& b) { return a.source == b.source && a.set == b.set; }
};

}  // namespace ledge
