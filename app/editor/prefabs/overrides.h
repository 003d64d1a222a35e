#pragma once

#include "level/prefabs/prefab.h"

// An instance's `set`, taken apart into the changes that a designer would name.
namespace ledge {

struct Override {
    std::vector<std::string> keys;  // the way to it through the `set`
    std::string member;             // its id in the level
    std::string field = {};         // such as "motion.speed"; empty if the member is removed or has another type
    Value value = {};               // null if it is removed, or back at its default

    /// Whether it has a part in the value of the member's field at that path.
    bool affects(std::string_view path) const;

    friend bool operator==(const Override&, const Override&) = default;
};

using Overrides = std::vector<Override>;

/// Those of one of the level's own instances that change `part`: itself, an instance in it, or one member.
Overrides overridesOf(const Object& instance, const std::string& part);

Object withoutOverrides(Object instance, const Overrides& overrides);

/// The prefab as an instance with those overrides has it. Throws an `InputError` if no file could hold that.
Prefab withOverrides(Prefab prefab, const Overrides& overrides);

}  // namespace ledge
