#include <map>

#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/picture_file.h"
#include "level/tables.h"
#include "motion/motion_table.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Copies images to where an exported level can be shipped with them. It overwrites nothing, and copies only pictures,
/// since a level from someone else could name any private file.
class ImageShipment {
public:
    ImageShipment(fs::path levelFolder, const fs::path& output, const Io& io)
        : levelFolder_(std::move(levelFolder)), output_(output), folder_(output.parent_path()), io_(io) {}
    ImageShipment(const ImageShipment&) = delete;
    ImageShipment& operator=(const ImageShipment&) = delete;

    /// Takes back what it made, unless it was kept.
    ~ImageShipment() {
        std::error_code ignored;
        for (auto made = made_.rbegin(); made != made_.rend(); ++made) fs::remove(*made, ignored);
    }

    /// The path that the export should give for an image of the level.
    const std::string& ship(const std::string& written) {
        const auto [entry, isNew] = shipped_.try_emplace(written);
        if (isNew) entry->second = copy(written);
        return entry->second;
    }

    /// Returns the warnings.
    std::vector<std::string> keep() {
        made_.clear();
        return warnings_;
    }

private:
    std::string copy(const std::string& written) {
        const fs::path source = resolvePath(levelFolder_, written);
        if (std::error_code error; !isPictureFile(source)) {
            const char* fault = fs::exists(source, error) ? " is not a picture, and is left out" : " is missing";
            warnings_.push_back("the image " + inQuotes(written) + fault);
            return written;
        }
        std::string inPlace = relativePath(folder_, source);
        if (!inPlace.starts_with("../")) return inPlace;

        const std::string bytes = readFile(source);
        for (int attempt = 1;; ++attempt) {
            const std::string number = attempt == 1 ? "" : "-" + std::to_string(attempt);
            const fs::path name = fs::path("images") / (source.stem().string() + number + source.extension().string());
            if (folder_ / name != output_ && place(folder_ / name, bytes)) return name.generic_string();
        }
    }

    /// Whether the file now holds those bytes.
    bool place(const fs::path& file, const std::string& bytes) {
        std::error_code error;
        if (fs::exists(fs::symlink_status(file, error)))
            return fs::file_size(file, error) == bytes.size() && readFile(file) == bytes;
        if (fs::create_directory(file.parent_path(), error)) made_.push_back(file.parent_path());
        io_.writeFile(file, bytes);
        made_.push_back(file);
        return true;
    }

    fs::path levelFolder_;
    fs::path output_;
    fs::path folder_;
    const Io& io_;
    std::map<std::string, std::string> shipped_;
    std::vector<fs::path> made_;
    std::vector<std::string> warnings_;
};

/// At the very edge of the coordinates a default may lie past their limit, and is then left out.
void fillDerivedDefaults(Object& object, const Rect& bounds) {
    Motion& motion = object.placement.motion;
    const Motion before = motion;
    fillDefaults(motion, mountOf(object, bounds));
    if (motion != before && !validate(object).empty()) motion = before;
}

}  // namespace

std::vector<std::string> exportRuntime(const Level& level, const fs::path& levelFolder, const fs::path& output,
                                       const Io& io) {
    Level runtime = {withHeroInline(level.settings), level.objects};
    runtime.settings.editor.clear();
    for (Object& object : runtime.objects) fillDerivedDefaults(object, runtime.settings.bounds);

    ImageShipment images(levelFolder, output, io);
    rewriteImagePaths(runtime, [&images](std::string& path) { path = images.ship(path); });
    io.writeFile(output, toJsonFile(toValue(runtime, Form::fullIn(runtime.settings.version))));
    return images.keep();
}

}  // namespace ledge
