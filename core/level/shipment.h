#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fields/io.h"
#include "level/level.h"
#include "tiles/material_library.h"

namespace ledge {

/// Copies the files that levels name into the folder that they are exported to, each once. It overwrites nothing, and
/// copies only pictures, valid materials and valid sprites, since a level from someone else could name any private
/// file.
class Shipment {
public:
    /// It puts no copy at any of the `outputs`, which the caller will write.
    Shipment(std::filesystem::path folder, std::set<std::filesystem::path> outputs, const Io& io);
    Shipment(const Shipment&) = delete;
    Shipment& operator=(const Shipment&) = delete;
    /// Takes back what it made, unless it was kept.
    ~Shipment();

    /// Makes the level's paths lead from the shipment's folder to the copies. Returns a warning for each that is
    /// missing.
    std::vector<std::string> ship(Level& level, const std::filesystem::path& levelFolder);

    /// Makes the folder and those above it that are missing, which are taken back with the copies.
    void makeFolder(const std::filesystem::path& folder);

    void keep() { made_.clear(); }

private:
    /// What is known of the level being shipped. The maps are by path as it is written there.
    struct Source {
        explicit Source(const std::filesystem::path& levelFolder) : folder(levelFolder), library(levelFolder) {}

        std::filesystem::path folder;
        MaterialLibrary library;
        std::map<std::string, std::string> images;
        std::map<std::string, std::string> materials;
        std::map<std::string, std::string> sprites;
        std::vector<std::string> warnings;
    };

    const std::string& shipImage(const std::string& written);
    const std::string& shipMaterial(const std::string& name);
    void shipMaterialsOf(Tilemap& tilemap);
    const std::string& shipSprite(const std::string& name);
    std::string copyImage(const std::string& written);
    std::string copyMaterial(const std::string& name);
    std::string copySprite(const std::string& name);
    bool isInPlace(const std::filesystem::path& file) const;
    std::string placeIn(const char* subfolder, const std::string& stem, const std::string& suffix,
                        const std::string& bytes);
    bool place(const std::filesystem::path& file, const std::string& bytes);

    std::filesystem::path folder_;
    std::set<std::filesystem::path> outputs_;
    const Io& io_;
    std::optional<Source> source_;
    std::map<std::string, std::string> pictures_;  // the copy of each, by its path from the folder
    std::vector<std::filesystem::path> made_;
};

/// The level with every default, no editor data, and its hero inside it. Its paths are as they were.
Level runtimeFormOf(const Level& level);

/// The text of a file that holds such a level.
std::string formatRuntime(const Level& runtime);

}  // namespace ledge
