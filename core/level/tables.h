#pragma once

#include "fields/table.h"
#include "level/level.h"

// The level format, as field tables.
namespace ledge {

constexpr std::string_view levelFormat = "ledge-level";

/// Has a layout for each role, in order.
const Table<Object>& objectTable();

const Table<HeroSettings>& heroTable();
const Table<Art>& artTable();

/// The top of a level file. It writes `objects` as an empty list, and reads nothing from it.
const Table<LevelSettings>& settingsTable();

/// The keys that belong to the role alone, with their defaults.
Members settingsOf(const Role& role);

/// A whole level file.
Value toValue(const Level& level, Form form);

/// The settings as if the hero had no file of its own.
LevelSettings withHeroInline(LevelSettings settings);

}  // namespace ledge
