#pragma once

#include "editor/document/document.h"
#include "editor/panels/form/shown_field.h"

namespace ledge {

/// The fields of the level, its hero and its art whose paths are `prefix` and one more key.
ShownFields settingsFields(const std::vector<FieldState>& all, std::string_view prefix);

/// A hero that lives in a file stays there, and is written to it when the level is saved. Throws an `InputError`.
Edit settingsEdit(const LevelSettings& settings, const FieldEdit& edit);

}  // namespace ledge
