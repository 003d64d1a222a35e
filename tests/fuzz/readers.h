#pragma once

#include <string_view>

namespace ledge::test {

/// Reads the bytes as a file, and plays whatever loads. A refusal is fine; anything else that goes wrong aborts.
using Reader = void (*)(std::string_view bytes);

/// Null if there is none.
Reader readerNamed(std::string_view name);

}  // namespace ledge::test
