#pragma once

#include <ledge/draw_item.h>
#include <optional>
#include <string_view>

#include "level/art.h"

// The colours that levels are drawn in.
namespace ledge::colors {

inline constexpr Color outside{0x12, 0x15, 0x1c};     // beyond the bounds, and a letterbox's bars
inline constexpr Color background{0x1c, 0x22, 0x2e};  // of a level that names none
inline constexpr Color text{0xe4, 0xe8, 0xf0};
inline constexpr Color captionPlate{outside.red, outside.green, outside.blue, 204};
inline constexpr Color accent{0x5c, 0xb3, 0xff};
inline constexpr Color success{0x6f, 0xd6, 0x8f};
inline constexpr Color warning{0xf2, 0xc1, 0x4e};
inline constexpr Color danger{0xf0, 0x5d, 0x68};
inline constexpr Color ink{0x25, 0x22, 0x36};  // the dark edge that shows a figure against pale art
inline constexpr Color hero{0xff, 0xf1, 0xd6};
inline constexpr Color stillPlatform{0xa3, 0xb1, 0xc7};
inline constexpr Color gold{0xf7, 0xc9, 0x3e};

// The two squares of the checkerboard that stands for an image that cannot be read.
inline constexpr Color placeholder{0xd0, 0x5a, 0xc8};
inline constexpr Color placeholderGround{0x2e, 0x35, 0x43};
/// Of the placeholders in a layer, which may cover the whole level and would otherwise hide it.
inline constexpr double missingArtOpacity = 0.12;

/// For a kind of motion as `kindOf` names it.
Color ofKind(std::string_view kind);

/// For a counter's pickups, switches, locks and wires. A name with a colour in it, such as "red-key", has that colour,
/// and names that differ only by a number at the end, such as "key" and "key-2", have different ones.
Color ofCounter(std::string_view name);

/// A colour as a level writes it: #rgb, #rrggbb or #aarrggbb. Any other text gives none, or `fallback`.
std::optional<Color> parse(std::string_view written);
inline Color parse(std::string_view written, Color fallback) { return parse(written).value_or(fallback); }

Color backgroundOf(const Art& art);

/// The colour with its opacity multiplied.
Color faded(Color color, double opacity);
Color mixed(Color from, Color to, double share);
/// The colour that share of the way to white, and to nearly black.
Color lit(Color color, double share);
Color shaded(Color color, double share);

}  // namespace ledge::colors
