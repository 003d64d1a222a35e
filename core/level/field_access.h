#pragma once

#include <string>
#include <vector>

#include "fields/field_info.h"
#include "level/level.h"

// Objects and settings by key, for code that works on any field: the inspector, the clipboard and exporters.
namespace ledge {

/// One plain field as it stands.
struct FieldState {
    std::string path;  // such as motion.nodes.1.wait, or hero.gravity
    const FieldInfo* info = nullptr;
    Value value;         // null if it is absent
    Value defaultValue;  // null if it has none
    bool canBeReset = false;
};

/// In table order: the type's fields, the motion's, the look's and `properties`. Not `id`, `type`, `motion.kind`,
/// nodes or floors.
std::vector<FieldState> fieldsOf(const Object& object);

/// The fields of one node of a path or floor of an elevator; none if there is no such point.
std::vector<FieldState> fieldsOfPoint(const Object& object, std::size_t point);

/// The level's own fields, the hero's (hero.*) and the art's (art.*, art.layers.N.*).
std::vector<FieldState> fieldsOf(const LevelSettings& settings);

std::vector<FieldState> fieldsOf(const CounterClock& clock);

/// Whether the field, one of `fields`, has an effect as the others stand: a switch's `seconds` only for a timer.
bool hasEffect(const FieldState& field, const std::vector<FieldState>& fields);

/// A copy with one field changed; null resets it, if it can be. Setting one of two alternatives clears the other.
/// Throws an `InputError` if the result would not be valid. Changing a field of the hero frees it from its file.
/// Setting a field of a newer version calls `raiseVersion` on the copy; the rest of the level is left to the caller.
Object withField(const Object& object, std::string_view path, const Value& value);
LevelSettings withField(const LevelSettings& settings, std::string_view path, const Value& value);
CounterClock withField(const CounterClock& clock, std::string_view path, const Value& value);

/// Every `kind` of motion, after "still".
std::vector<std::string_view> motionKinds();

/// As in a level file, without defaults. The readers throw an `InputError` that names `file`.
Value toValue(const Object& object);
Value toValue(const HeroSettings& hero);
Object readObject(const Value& value, const std::string& file, int version = newestLevelVersion);
HeroSettings readHero(const Value& value, const std::string& file);

}  // namespace ledge
