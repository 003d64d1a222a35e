#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fields/file_source.h"
#include "tiles/material.h"

namespace ledge {

class TileChooser;

/// The first is the default.
std::span<const std::string_view> builtInMaterials();
/// True of the empty name too, which stands for the default. Any other name is a file.
bool isBuiltInMaterial(std::string_view name);
/// The PNG file of a built-in material's sheet, whose `image` is such as ":meadow.png". Empty for any other image.
std::string_view builtInSheet(std::string_view image);

struct LoadedMaterial {
    std::string name;                                 // as levels write it
    std::filesystem::path file = {};                  // empty for a built-in one
    Material material = {};                           // its `image` is relative to the level, or one for `builtInSheet`
    std::string error = {};                           // why it could not be read; it then has no tiles
    std::shared_ptr<const TileChooser> chooser = {};  // null after an error
};

/// The materials that the levels of one folder name, each read when first asked for. Any thread may use it.
class MaterialLibrary {
public:
    explicit MaterialLibrary(std::filesystem::path folder = {}, SharedFiles source = diskFiles());

    const std::filesystem::path& folder() const { return folder_; }
    const SharedFiles& source() const { return source_; }

    /// Never null.
    std::shared_ptr<const LoadedMaterial> find(const std::string& name) const;
    /// Those that have been asked for.
    std::vector<std::shared_ptr<const LoadedMaterial>> loaded() const;

    /// Reads their files again, and says whether any has changed.
    bool refresh();
    /// Gives the name a material that has no file, as for a preview. Its `image` is left as it is.
    void put(const std::string& name, Material material);

private:
    std::filesystem::path folder_;
    SharedFiles source_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const LoadedMaterial>> loaded_;
};

}  // namespace ledge
