#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace ledge {

enum class FieldType : std::uint8_t {
    flag,
    number,
    whole,
    text,
    choice,
    color,     // #rrggbb or #aarrggbb
    file,      // a path relative to the level
    point,     // [x, y]
    size,      // [width, height]
    interval,  // [low, high]
    rect,      // [left, top, width, height]
    zone,      // a rect, or false
    polygon,
    id,
    ids,
    counter,    // the name of one that the object writes
    condition,  // an object of counters' names, each with true, false or a whole number
    freeForm,
    group,  // an object with a table of its own
    list,   // of such objects, or of texts
    named   // an object whose members are all such objects
};

/// What a field of type `file` names.
enum class FileKind : std::uint8_t { image, material, sprite, level, prefab };

/// Stands for the newest version of any format.
constexpr int anyVersion = std::numeric_limits<int>::max();

struct Range {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    bool aboveLeast = false;  // `least` itself is not allowed
};

/// What the reader, the inspector, the schema and the manual know of one key.
struct FieldInfo {
    std::string_view key;
    FieldType type = FieldType::number;
    std::string_view unit = {};
    std::string_view help = {};
    Range range = {};
    std::span<const std::string_view> choices = {};
    bool required = false;
    std::string_view whenAbsent = {};     // for a field with no fixed default: "never", "same as speed"
    std::string_view insteadOf = {};      // the key of its alternative; a file gives only one of the two
    std::string_view onlyWith = {};       // the key of an earlier field, without which this one has no effect
    std::string_view onlyWithValue = {};  // the choice that that field must have; empty for any value
    int since = 1;                        // the first version of the format that has it; to an older file it is unknown
    std::string_view refusal = {};        // if set, why it may have no value but its default
    std::span<const int> choicesSince = {};  // the first version that has each choice; empty if all are as old as it
    FileKind fileKind = FileKind::image;

    bool namesObjects() const { return type == FieldType::id || type == FieldType::ids; }
    /// Of objects, counters or files.
    bool holdsNames() const {
        return namesObjects() || type == FieldType::counter || type == FieldType::condition || type == FieldType::file;
    }
};

}  // namespace ledge
