#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "fields/file_source.h"
#include "sprites/animator.h"

namespace ledge {

struct LoadedSprite {
    std::vector<std::filesystem::path> files;  // its own, then any export that it names
    /// Empty after an error. Its sheet has the frames and the tags of that export, and an `image` that is relative to
    /// the level.
    std::optional<Animator> animator = {};
    std::string error = {};
};

/// A sprite that names an Aseprite export, with what that gives. Its own animations replace tags of the same name, and
/// lose any frames that the export no longer has.
SpriteSheet withExport(SpriteSheet own, SpriteSheet exported);

/// Where the picture of a sheet that was read from `file` is. An export may name it by its path on the artist's
/// machine, so if it is not there, one of that name beside the file will do.
std::filesystem::path pictureFileOf(const SpriteSheet& sheet, const std::filesystem::path& file,
                                    const FileSource& source = *diskFiles());

/// The sprites that the levels of one folder name, each read when first asked for. Any thread may use it.
class SpriteLibrary {
public:
    explicit SpriteLibrary(std::filesystem::path folder = {}, SharedFiles source = diskFiles());

    const std::filesystem::path& folder() const { return folder_; }
    const SharedFiles& source() const { return source_; }

    /// Never null. The name is the path of a sprite file or of an Aseprite export.
    std::shared_ptr<const LoadedSprite> find(const std::string& name) const;

    /// Reads their files again, and says whether any has changed.
    bool refresh();

private:
    std::filesystem::path folder_;
    SharedFiles source_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const LoadedSprite>> loaded_;
};

}  // namespace ledge
