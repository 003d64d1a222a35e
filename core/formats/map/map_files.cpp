#include "formats/map/map_files.h"

#include "fields/limits.h"

namespace ledge {

MapFiles::MapFiles(const std::filesystem::path& mapFile, const MapHost& host, Map& map)
    : mapFile_(mapFile), host_(host), map_(map) {}

std::filesystem::path MapFiles::locate(const MapNode& referrer, const std::string& written) {
    return resolvePath(std::filesystem::path(referrer.file()).parent_path(), written);
}

std::string MapFiles::read(const MapNode& referrer, const std::filesystem::path& file, const std::string& what) {
    try {
        std::string text = host_.readText(file);
        map_.sources.push_back(file);
        return text;
    } catch (const InputError& error) {
        referrer.fail("needs the " + what + " " + file.string() + ": " + error.cause());
    }
}

MapImage MapFiles::image(const MapNode& referrer, const std::string& written) {
    const std::filesystem::path file = locate(referrer, written);
    const std::optional<Vec2> size = host_.io.measureImage(file);
    MapImage image{relativePath(mapFile_.parent_path(), file), size.value_or(Vec2{})};
    if (!size) map_.missingImages.insert(image.path);
    return image;
}

MapImage MapFiles::tilesetImage(const MapNode& referrer, const std::string& written) {
    MapImage found = image(referrer, written);
    map_.sources.push_back(locate(referrer, written));
    if (map_.missingImages.contains(found.path)) map_.unmeasuredImage = found.path;
    return found;
}

void MapFiles::countCells(const MapNode& place, double cells) {
    cells_ += cells;
    if (cells_ * sizeof(Cell) > static_cast<double>(limits::fileBytes))
        place.fail("the map's tiles take more than the limit of 256 MB once unpacked");
}

void MapFiles::countObject(const MapNode& place) {
    if (++objects_ > limits::objects) place.fail("the map has more than the limit of 1,000,000 objects");
}

}  // namespace ledge
