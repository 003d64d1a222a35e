#pragma once

#include "fields/field_info.h"
#include "fields/limits.h"

namespace ledge {

/// What sort of value a field holds.
struct Measure {
    FieldType type = FieldType::number;
    std::string_view unit = {};
    Range range = {};  // of a number, of each in a pair, or of the length of a list
    std::span<const std::string_view> choices = {};
    FileKind fileKind = FileKind::image;
};

/// The measures that recur. A table reads as `field(&Falling::speed, "speed", as::speed, ...)`.
namespace as {

constexpr Range coordinates = {-limits::coordinate, limits::coordinate};
constexpr Range extents = {0, limits::coordinate, true};

constexpr Measure flag = {FieldType::flag};
constexpr Measure text = {FieldType::text};
constexpr Measure color = {FieldType::color};
constexpr Measure file = {FieldType::file};
constexpr Measure spriteFile = {.type = FieldType::file, .fileKind = FileKind::sprite};
constexpr Measure levelFile = {.type = FieldType::file, .fileKind = FileKind::level};
constexpr Measure prefabFile = {.type = FieldType::file, .fileKind = FileKind::prefab};
constexpr Measure id = {FieldType::id};
constexpr Measure ids = {FieldType::ids};
constexpr Measure counter = {FieldType::counter};
constexpr Measure condition = {FieldType::condition, "", {1, limits::count}};
constexpr Measure freeForm = {FieldType::freeForm};

constexpr Measure point = {FieldType::point, "px", coordinates};
constexpr Measure velocity = {FieldType::point, "px/s", {-limits::speed, limits::speed}};
constexpr Measure size = {FieldType::size, "px", extents};
constexpr Measure rect = {FieldType::rect, "px", coordinates};
constexpr Measure polygon = {FieldType::polygon, "px", coordinates};

constexpr Measure distance = {FieldType::number, "px", {0, limits::coordinate}};
constexpr Measure speed = {FieldType::number, "px/s", {0, limits::speed, true}};
constexpr Measure duration = {FieldType::number, "s", {0, 1e9, true}};
constexpr Measure pause = {FieldType::number, "s", {0, 1e9}};
constexpr Measure angle = {FieldType::number, "deg", {-1e6, 1e6}};
constexpr Measure share = {FieldType::number, "", {0, 1}};
constexpr Measure grip = {FieldType::number, "", {0, 1e6, true}};
constexpr Measure phase = {FieldType::number, "", {-1e6, 1e6}};

constexpr Measure number(std::string_view unit, Range range) { return {FieldType::number, unit, range}; }
constexpr Measure whole(std::string_view unit, Range range) { return {FieldType::whole, unit, range}; }

/// The names are in the order of the member's enumeration.
constexpr Measure choice(std::span<const std::string_view> names) { return {FieldType::choice, "", {}, names}; }

}  // namespace as
}  // namespace ledge
