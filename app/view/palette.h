#pragma once

#include <QColor>
#include <string_view>

#include "frame/colors.h"
#include "level/art.h"
#include "level/object.h"
#include "sim/body.h"
#include "view/qt_conversions.h"

// The one theme, as Qt's colours: those of levels, which frame/colors.h explains, and of the windows around them.
namespace ledge::palette {

inline constexpr QColor outside = toQt(colors::outside);
inline constexpr QColor background = toQt(colors::background);
inline constexpr QColor panel{0x23, 0x28, 0x33};
inline constexpr QColor raised{0x2e, 0x35, 0x43};  // buttons and headers on a panel
inline constexpr QColor border{0x3c, 0x45, 0x56};
inline constexpr QColor text = toQt(colors::text);
inline constexpr QColor dimText{0x96, 0xa0, 0xb4};
inline constexpr QColor accent = toQt(colors::accent);  // selection and focus
inline constexpr QColor success = toQt(colors::success);
inline constexpr QColor warning = toQt(colors::warning);
inline constexpr QColor danger = toQt(colors::danger);
inline constexpr QColor ink = toQt(colors::ink);
inline constexpr QColor hero = toQt(colors::hero);
inline constexpr QColor stillPlatform = toQt(colors::stillPlatform);

QColor ofRole(const Role& role);
QColor ofKind(std::string_view kind);
QColor ofCounter(std::string_view name);
QColor of(const sim::Body& body);
QColor of(const Object& object);

/// A colour as a level writes it, or `fallback` if the text is empty.
QColor parse(std::string_view written, const QColor& fallback);

QColor backgroundOf(const Art& art);

/// The colour with its opacity multiplied.
QColor faded(QColor color, double opacity);

QColor mixed(const QColor& from, const QColor& to, double share);

}  // namespace ledge::palette
