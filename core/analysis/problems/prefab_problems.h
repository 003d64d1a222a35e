#pragma once

#include <string_view>

#include "analysis/problems/image_problems.h"

namespace ledge {

/// What is wrong with a prefab wherever it is placed: with its fields, the prefabs in it and its images. Its links
/// and counters may be the level's, so those that it lacks are no fault. Throws an `InputError` only if the text is no
/// prefab at all.
Problems findPrefabProblems(std::string_view text, const std::filesystem::path& file, const LevelImages& images);

}  // namespace ledge
