#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ledge {

/// The cause to give for an error of syntax at `offset`, if its line is one that git writes round a merge conflict.
std::optional<std::string> mergeConflictAt(std::string_view text, std::size_t offset);

}  // namespace ledge
