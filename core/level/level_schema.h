#pragma once

#include <string>

namespace ledge {

/// The text of resources/level.schema.json.
std::string levelSchema();

/// The text of docs/level-format.md.
std::string levelReference();

}  // namespace ledge
