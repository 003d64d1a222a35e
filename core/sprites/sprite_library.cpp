#include "sprites/sprite_library.h"

#include <algorithm>
#include <utility>

#include "fields/input_error.h"
#include "sprites/sprite_file.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Adds each file to the list before reading it, so that one that is missing can be watched for.
SpriteSheet readWithExport(std::vector<fs::path>& files, const FileSource& source) {
    const auto readLast = [&] { return parseSprite(source.readText(files.back()), files.back().string()); };
    SpriteSheet own = readLast();
    if (own.aseprite.empty()) return own;
    files.push_back(source.resolve(files.back().parent_path(), own.aseprite));
    SpriteSheet exported = readLast();
    if (!exported.aseprite.empty() || exported.frames.empty())
        throw InputError({files.back().string()}, "is not an Aseprite export");
    return withExport(std::move(own), std::move(exported));
}

std::shared_ptr<const LoadedSprite> loadSprite(const fs::path& folder, const std::string& name,
                                               const FileSource& source) {
    LoadedSprite loaded{{source.resolve(folder, name)}};
    try {
        SpriteSheet sheet = readWithExport(loaded.files, source);
        sheet.image = source.relative(folder, pictureFileOf(sheet, loaded.files.back(), source));
        loaded.animator.emplace(std::move(sheet));
    } catch (const Error& error) {
        loaded.error = error.what();
    }
    return std::make_shared<const LoadedSprite>(std::move(loaded));
}

bool areAlike(const LoadedSprite& a, const LoadedSprite& b) {
    if (a.files != b.files || a.error != b.error) return false;
    return !a.animator || !b.animator || a.animator->sheet() == b.animator->sheet();
}

}  // namespace

SpriteSheet withExport(SpriteSheet own, SpriteSheet exported) {
    own.aseprite.clear();
    own.image = std::move(exported.image);
    own.imageSize = exported.imageSize;
    own.frameSize = exported.frameSize;
    own.frames = std::move(exported.frames);
    for (Animation& animation : own.animations) {
        std::erase_if(animation.frames, [&](int frame) { return frame >= own.frameCount(); });
        if (animation.frames.empty()) continue;
        const auto tag = std::ranges::find(exported.animations, animation.name, &Animation::name);
        (tag == exported.animations.end() ? exported.animations.emplace_back() : *tag) = std::move(animation);
    }
    own.animations = std::move(exported.animations);
    return own;
}

fs::path pictureFileOf(const SpriteSheet& sheet, const fs::path& file, const FileSource& source) {
    const fs::path named = source.resolve(file.parent_path(), sheet.image);
    if (source.has(named)) return named;
    const fs::path beside = source.resolve(file.parent_path(), sheet.image.substr(sheet.image.find_last_of("/\\") + 1));
    return beside.has_filename() && source.has(beside) ? beside : named;
}

SpriteLibrary::SpriteLibrary(fs::path folder, SharedFiles source)
    : folder_(std::move(folder)), source_(std::move(source)) {}

std::shared_ptr<const LoadedSprite> SpriteLibrary::find(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    auto& held = loaded_[name];
    if (!held) held = loadSprite(folder_, name, *source_);
    return held;
}

bool SpriteLibrary::refresh() {
    const std::scoped_lock lock(mutex_);
    bool changed = false;
    for (auto& [name, held] : loaded_) {
        auto fresh = loadSprite(folder_, name, *source_);
        if (areAlike(*fresh, *held)) continue;
        held = std::move(fresh);
        changed = true;
    }
    return changed;
}

}  // namespace ledge
