#pragma once

#include <QIcon>
#include <string_view>

#include "level/object.h"

namespace ledge {

/// For a kind of motion as `kindOf` names it. A kind with no icon of its own has that of a still platform.
QIcon kindIcon(std::string_view kind);

/// A role with no icon in resources/icons gets a picture of its figure.
QIcon roleIcon(const Role& role);
/// That of the tool that draws it.
QIcon objectIcon(const Object& object);

}  // namespace ledge
