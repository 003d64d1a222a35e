#pragma once

#include "editor/document/document.h"
#include "editor/panels/form/shown_field.h"

// The level's clocks as the inspector shows and changes them. Each is known by its name.
namespace ledge {

/// What the paths of a clock's fields start with.
inline constexpr std::string_view clockPath = "clock.";
inline constexpr std::string_view clockNamePath = "clock.name";

/// Its name, and then the fields of its table. None if there is no such clock.
ShownFields clockFields(const LevelSettings& settings, const std::string& name);

// These two throw an `InputError`.

Edit clockFieldEdit(const LevelSettings& settings, const std::string& name, const FieldEdit& edit);
/// Of a clock or any other counter, wherever it is used. Giving it the name of another counter makes the two one.
Edit counterRenaming(const Document& document, const std::string& from, const std::string& to);

}  // namespace ledge
