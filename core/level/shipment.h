#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "level/level.h"
#include "level/shipment_target.h"
#include "tiles/material_library.h"

namespace ledge {

/// Copies the files that levels name to where they are exported, each once. It overwrites nothing, and
/// copies only pictures, valid materials and valid sprites, since a level from someone else could name any private
/// file.
class Shipment {
public:
    static constexpr const char* picturesFolder = "images";

    /// The target must outlive it.
    explicit Shipment(ShipmentTarget& target) : target_(target) {}

    /// Makes the level's paths lead from the target's top folder to the copies. Returns a warning for each that is
    /// missing.
    std::vector<std::string> ship(Level& level, const std::filesystem::path& levelFolder);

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
    std::string leaveOut(const std::string& written, std::string warning);
    std::string placeIn(const char* subfolder, const std::string& stem, const std::string& suffix,
                        const std::string& bytes);

    ShipmentTarget& target_;
    std::optional<Source> source_;
    std::map<std::filesystem::path, std::string> pictures_;  // the copy of each, by its whole path
};

/// The level with every default, no editor data, and its hero inside it. Its paths are as they were.
Level runtimeFormOf(const Level& level);

/// The text of a file that holds such a level.
std::string formatRuntime(const Level& runtime);

}  // namespace ledge
