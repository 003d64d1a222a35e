#pragma once

#include <string_view>

namespace ledge {

/// "key" for ".key" and "gate/.key", which are an instance's own. Any other counter's name is as it is.
inline std::string_view shortNameOf(std::string_view counter) {
    if (const std::size_t own = counter.rfind("/."); own != std::string_view::npos) return counter.substr(own + 2);
    return counter.starts_with('.') ? counter.substr(1) : counter;
}

}  // namespace ledge
