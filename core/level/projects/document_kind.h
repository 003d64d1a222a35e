#pragma once

#include <cstdint>
#include <string_view>

namespace ledge {

enum class DocumentKind : std::uint8_t { other, level, project, prefab };

/// What the text of a file says that it is. It reads no further than `format`, so the rest may be large or broken.
DocumentKind documentKindOf(std::string_view text);

}  // namespace ledge
