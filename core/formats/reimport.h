#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/import.h"

// An imported level notes, under `editor.import`, its map and a fingerprint of each thing that came from it. A thing
// that still has its fingerprint follows the map. Any other was made, edited or deleted in Ledge, and stays so.
// Each cell of a terrain is such a thing: see cell_merge.h.
namespace ledge {

/// How a level was imported.
struct MapOrigin {
    std::string map;  // relative to the level
    std::string level = {};
    Value rules = {};
    int levelVersion = 1;  // as it was asked for, which decides whether tiles are terrain

    friend bool operator==(const MapOrigin&, const MapOrigin&) = default;
};

/// None for a level that was not imported.
std::optional<MapOrigin> mapOriginOf(const LevelSettings& settings);

/// Every file that a level in `folder` names, and those that its map is made of. It reads the map to find them.
std::vector<std::filesystem::path> filesUsedBy(const Level& level, const std::filesystem::path& folder, const Io& io);

/// Marks all that is in the level as having come from there.
void noteMapOrigin(Level& level, const MapOrigin& origin, const Io& io);
void forgetMapOrigin(LevelSettings& settings);

/// What brings a level up to date with its map.
struct MapUpdate {
    std::vector<Object> put = {};  // new, or in place of the object with that id
    std::vector<std::string> remove = {};
    LevelSettings settings = {};
    std::size_t kept = 0;       // objects that changed in the map, and stay as Ledge has them
    std::size_t keptCells = 0;  // likewise
};

/// `fresh` is the map imported again, for the folder of `level`. None if there is nothing to change. Throws an
/// `InputError` if the level's note of its cells is damaged.
std::optional<MapUpdate> updateFromMap(const Level& level, const Level& fresh, const Io& io);

}  // namespace ledge
