#pragma once

#include <filesystem>
#include <optional>

#include "editor/panels/form/shown_field.h"
#include "sim/world.h"

// An object's fields as the inspector offers them: those of the tables, with its type, kind of motion and period.
namespace ledge {

inline constexpr std::string_view typePath = "type";
inline constexpr std::string_view kindPath = "motion.kind";
/// That which its speeds result in. Setting it changes them.
inline constexpr std::string_view resultingPeriodPath = "motion.resultingPeriod";

/// What an object's fields depend on beyond the object. It can be handed to another thread.
struct FieldContext {
    sim::World world;
    std::filesystem::path folder;
    std::optional<std::size_t> point;  // the selected node or floor
};

std::vector<FieldState> inspectedFields(const Object& object, const FieldContext& context);

/// Unchanged if it has no such field. Throws an `InputError`.
Object withEdit(const Object& object, const FieldEdit& edit, const FieldContext& context);

}  // namespace ledge
