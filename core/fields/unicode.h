#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ledge {

/// Drops a byte-order mark and converts from UTF-16. Anything else is returned as it is.
std::string toUtf8(std::string bytes);

/// The start of a long text, cut between characters and followed by "...".
std::string shortened(std::string_view text, std::size_t mostBytes);

}  // namespace ledge
