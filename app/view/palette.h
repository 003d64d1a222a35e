#pragma once

#include <QColor>
#include <string_view>

#include "level/art.h"
#include "level/object.h"
#include "sim/body.h"

// The one theme, for levels and for the windows around them.
namespace ledge::palette {

inline constexpr QColor outside{0x12, 0x15, 0x1c};     // beyond the bounds, and a letterbox's bars
inline constexpr QColor background{0x1c, 0x22, 0x2e};  // of a level that names none
inline constexpr QColor panel{0x23, 0x28, 0x33};
inline constexpr QColor raised{0x2e, 0x35, 0x43};  // buttons and headers on a panel
inline constexpr QColor border{0x3c, 0x45, 0x56};
inline constexpr QColor text{0xe4, 0xe8, 0xf0};
inline constexpr QColor dimText{0x96, 0xa0, 0xb4};
inline constexpr QColor accent{0x5c, 0xb3, 0xff};  // selection and focus
inline constexpr QColor success{0x6f, 0xd6, 0x8f};
inline constexpr QColor warning{0xf2, 0xc1, 0x4e};
inline constexpr QColor danger{0xf0, 0x5d, 0x68};
inline constexpr QColor ink{0x25, 0x22, 0x36};  // the dark edge that shows a figure against pale art
inline constexpr QColor hero{0xff, 0xf1, 0xd6};
inline constexpr QColor stillPlatform{0xa3, 0xb1, 0xc7};

QColor ofRole(const Role& role);

/// For a kind of motion as `kindOf` names it.
QColor ofKind(std::string_view kind);

/// For a counter's pickups, switches, locks and wires. A name with a colour in it, such as "red-key", has that colour,
/// and names that differ only by a number at the end, such as "key" and "key-2", have different ones.
QColor ofCounter(std::string_view name);

/// Its own colour if it has one, else that of its kind of motion, its counter or its role.
QColor of(const sim::Body& body);
QColor of(const Object& object);

/// A colour as a level writes it, or `fallback` if the text is empty.
QColor parse(std::string_view written, const QColor& fallback);

QColor backgroundOf(const Art& art);

/// The colour with its opacity multiplied.
QColor faded(QColor color, double opacity);

QColor mixed(const QColor& from, const QColor& to, double share);

}  // namespace ledge::palette
