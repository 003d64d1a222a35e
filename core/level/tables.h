#pragma once

#include "fields/table.h"
#include "level/level.h"

// The level format, as field tables.
namespace ledge {

constexpr std::string_view levelFormat = "ledge-level";

/// Has a layout for each role, in order.
const Table<Object>& objectTable();

/// A file's `objects`. It reads nothing and writes an empty list: they are read one by one as the file is parsed, so
/// that a large level is never held twice.
template <typename Owner>
Field<Owner> objectsField() {
    const FieldInfo described =
        describeField("objects", {FieldType::list, "", {0, limits::objects}}, "From back to front.");
    return {{.info = described, .layouts = objectTable().layouts},
            [](Owner&, const Input& input, const FieldInfo&) { input.items(); },
            [](const Owner&, Form, const FieldInfo&) { return Value(Items()); }};
}

/// Fills that list in a written file. It leaves out members.
void writeObjects(const std::vector<Object>& objects, Form form, Value& file);

/// The canonical text of a written level or prefab.
std::string formatFileOfObjects(const Value& file);

const Table<HeroSettings>& heroTable();
const Table<Art>& artTable();

/// The top of a level file. It writes `objects` as an empty list, and reads nothing from it.
const Table<LevelSettings>& settingsTable();

/// The keys that belong to the role alone, with their defaults.
Members settingsOf(const Role& role);
/// The same for a look.
Members settingsOf(const Look& look);

/// A whole level file.
Value toValue(const Level& level, Form form);

/// The settings as if the hero had no file of its own.
LevelSettings withHeroInline(LevelSettings settings);

}  // namespace ledge
