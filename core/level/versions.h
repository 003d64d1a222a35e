#pragma once

#include <vector>

#include "fields/input_error.h"
#include "level/level.h"

// What a level's `version` decides. To an old level, a key of a later version is an unknown key like any other: it has
// no effect, and is kept. It must be moved out of the way before the version is raised, or it would gain a meaning.
namespace ledge {

struct UnknownKey {
    Place place;
    int since = 0;  // the version of the format that knows it; 0 if none does
};

/// Each key that the level's version does not know.
std::vector<UnknownKey> unknownKeys(const Level& level);

/// The oldest version that can hold it. An object's links may need more: see `versionNeededByLink`.
int versionNeeded(const Object& object);
int versionNeeded(const LevelSettings& settings);

/// Removes the unknown keys that the newest version knows, and returns them. One from within a group, such as a motion,
/// has the name of that in front: `path.period`.
Members takeNewerKeys(Object& object);
Members takeNewerKeys(LevelSettings& settings);

/// Makes it fit for the newest version, by moving those keys into its `properties`. Returns whether it changed.
bool raiseVersion(Object& object);
bool raiseVersion(LevelSettings& settings);

}  // namespace ledge
