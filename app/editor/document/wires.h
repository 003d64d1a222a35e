#pragma once

#include <compare>
#include <string>
#include <vector>

#include "editor/document/document.h"

// A wire is not in the level file. It stands for a counter that two objects share, or for a link other than `parent`.
namespace ledge {

struct Wire {
    std::string from;  // empty if the counter has no source, as a clock has none, or too many to show
    std::string to;
    Effect effect = Effect::appears;
    std::string counter = {};  // empty for a link

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the generated comparison with 0 for a pointer's
    friend auto operator<=>(const Wire&, const Wire&) = default;
};

/// How many wires one counter may have before they are left out as clutter.
enum class WireDetail : std::uint8_t { overview, selected };

/// Those that lead to the object or from it. The two sides of a pulley give the same wire.
std::vector<Wire> wiresOf(const Document& document, const Object& object, WireDetail detail);

/// The other side of its pulley, whichever names which; null if it is in none.
const Object* partnerOf(const Document& document, const Object& object);

/// Makes it valid again after links were cleared: a portal that leads nowhere points at itself.
void mendLinks(Object& object);

}  // namespace ledge
