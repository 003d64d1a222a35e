#include "frame/flat/game_art.h"

#include <ledge/error.h>
#include <optional>
#include <utility>

namespace ledge {
namespace {

/// From the file's header. None if it is no PNG.
std::optional<Vec2> sizeOfPng(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG\r\n\x1a\n")) return std::nullopt;
    const auto numberAt = [bytes](std::size_t at) {
        double number = 0;
        for (const char byte : bytes.substr(at, 4)) number = number * 256 + static_cast<unsigned char>(byte);
        return number;
    };
    const Vec2 size{numberAt(16), numberAt(20)};
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

}  // namespace

GameArt::GameArt(SharedFiles files, std::filesystem::path folder)
    : files_(std::move(files)), folder_(std::move(folder)), hasAtlas_(files_->has(folder_ / atlasFile())) {
    if (!hasAtlas_) return;
    Atlas atlas = parseAtlas(read(atlasFile()), atlasFile());
    for (int page = 0; page < atlas.pages; ++page) pages_.push_back(std::make_unique<std::string>(atlasPageFile(page)));
    for (AtlasDrawing& drawing : atlas.drawings) drawings_[drawing.key] = std::move(drawing);
}

const AtlasDrawing* GameArt::find(DrawingKey key) const {
    const auto found = drawings_.find(key);
    return found != drawings_.end() ? &found->second : nullptr;
}

const AtlasDrawing& GameArt::load(DrawingKey key, const std::filesystem::path& levelFolder, std::string_view image) {
    AtlasDrawing& drawing = drawings_[key];
    drawing.smooth = false;
    const std::string name = builtInSheet(image).empty()
                                 ? files_->relative(folder_, files_->resolve(levelFolder, image))
                                 : std::string(image);
    std::optional<Vec2> size;
    try {
        size = sizeOfPng(read(name));
    } catch (const Error&) {
        return drawing;
    }
    drawing.size = size.value_or(placeholderSize);
    if (size) drawing.pieces.push_back({rectBetween({}, *size), pageNamed(name), rectBetween({}, *size)});
    return drawing;
}

std::vector<std::string> GameArt::pages() const {
    std::vector<std::string> names;
    names.reserve(pages_.size());
    for (const auto& name : pages_) names.push_back(*name);
    return names;
}

std::string GameArt::read(std::string_view page) const {
    const std::string_view builtIn = builtInSheet(page);
    return builtIn.empty() ? files_->read(files_->resolve(folder_, page)) : std::string(builtIn);
}

int GameArt::pageNamed(const std::string& name) {
    std::size_t index = 0;
    while (index < pages_.size() && *pages_[index] != name) ++index;
    if (index == pages_.size()) pages_.push_back(std::make_unique<std::string>(name));
    return static_cast<int>(index);
}

LevelArt::LevelArt(GameArt& game, std::size_t level, const std::filesystem::path& folder)
    : game_(game), level_(level), materials_(folder, game.files()), sprites_(folder, game.files()) {}

const AtlasDrawing& LevelArt::image(std::string_view name, std::string_view transparentColor) {
    const DrawingKey key = imageKeyOf(level_, name, transparentColor);
    const AtlasDrawing* known = game_.find(key);
    return known != nullptr ? *known : game_.load(key, materials_.folder(), name);
}

Vec2 LevelArt::imageSize(const std::string& name) {
    const AtlasDrawing& drawing = image(name, {});
    return isMissing(drawing) ? placeholderSize : drawing.size;
}

bool LevelArt::lacksTileImage(const Art& art) {
    std::string_view checked;
    for (const Tile& tile : art.tiles) {
        if (tile.image != checked && !canShow(image(tile.image, tile.transparentColor))) return true;
        checked = tile.image;
    }
    return false;
}

}  // namespace ledge
