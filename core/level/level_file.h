#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fields/file_source.h"
#include "fields/input_error.h"
#include "fields/io.h"
#include "geometry/function_ref.h"
#include "level/level.h"

namespace ledge {

class PrefabLibrary;

/// A level as far as it could be read, and all that is wrong with it.
struct LevelReading {
    Level level;  // without its invalid objects
    std::vector<InputError> errors;
};

/// Throws an `InputError` only if the text is no level at all. `file` names it, and a hero file is found from it.
LevelReading inspectLevel(std::string_view text, const std::filesystem::path& file);

/// These throw an `InputError` for the first fault.
Level parseLevel(std::string_view text, const std::filesystem::path& file);
Level loadLevel(const std::filesystem::path& file);

/// The same, with the prefabs that a library already holds. A hero file is read from that library's source.
Level parseLevel(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs);

/// Reads no prefab, so none can stop it. Instances have no members, and links to those are taken on trust.
Level parseUnexpandedLevel(std::string_view text, const std::filesystem::path& file);

/// The canonical form. It leaves out members.
std::string formatLevel(const Level& level);

/// Everything that the reader would refuse in a level made in memory.
std::vector<InputError> validate(const Level& level);

/// The same for one object, apart from its links to others.
std::vector<InputError> validate(const Object& object);

/// Why no object of that level may write the counter; none if any may.
std::optional<std::string> counterWriteFault(const LevelSettings& settings, const std::string& counter);

/// Visits each path that the object holds, other than those of built-in things, and lets `visit` change it.
void rewritePaths(Object& object, FunctionRef<void(FileKind, std::string&)> visit);

/// Visits the path of each image of the objects, their cells and the art, and lets `visit` change it.
void rewriteImagePaths(Level& level, FunctionRef<void(std::string&)> visit);

/// Rewrites the paths in it for a level that moves between folders.
void rebasePaths(Level& level, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder,
                 const FileSource& files = *diskFiles());

/// Writes the level with every default and no editor data, and copies its images and materials beside it, built-in
/// ones too. Returns a warning for each that is missing.
std::vector<std::string> exportRuntime(const Level& level, const std::filesystem::path& levelFolder,
                                       const std::filesystem::path& output, const Io& io);

}  // namespace ledge
