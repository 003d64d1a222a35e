#pragma once

#include <QImage>
#include <filesystem>

#include "tiles/material.h"

// Each of these throws an `Error` that names the file.
namespace ledge {

struct MaterialSheet {
    std::filesystem::path file = {};  // empty for that of a built-in material
    QImage image = {};                // premultiplied
};

MaterialSheet readSheet(const std::filesystem::path& file);
MaterialSheet builtInSheetOf(const Material& material);

/// Where a new material goes: beside the level if that has been saved, else beside its sheet, else in the user's data.
std::filesystem::path folderForMaterial(const std::filesystem::path& levelFile, const MaterialSheet& sheet);

/// A file of that folder which does not exist yet, named after the thing that it will hold.
std::filesystem::path freeFileIn(const std::filesystem::path& folder, const QString& name, std::string_view suffix);
std::filesystem::path freeMaterialFile(const std::filesystem::path& folder, const QString& name);

/// The text of the material, with its `image` leading from `file` to `sheet`. It is sure to read back.
std::string materialTextFor(const std::filesystem::path& file, Material material, const std::filesystem::path& sheet);

/// The sheet of a built-in material is written beside it.
void writeNewMaterial(const std::filesystem::path& file, const Material& material, const std::filesystem::path& sheet);

}  // namespace ledge
