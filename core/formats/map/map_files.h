#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "fields/files.h"
#include "fields/io.h"
#include "formats/map/map.h"
#include "formats/map/map_node.h"

namespace ledge {

/// How a reader reaches beyond the text that it is given.
struct MapHost {
    Io io;
    std::function<std::string(const std::filesystem::path&)> readText = readTextFile;
    /// Called now and then with the share that is read. It may throw to stop the work.
    std::function<void(double)> onProgress = [](double) {};
};

struct MapImage {
    std::string path;  // relative to the map
    Vec2 size;         // zero if the file is missing or of a kind that cannot be measured
};

/// Finds the files that a map refers to, notes them in the map, and keeps its size within the limits.
class MapFiles {
public:
    MapFiles(const std::filesystem::path& mapFile, const MapHost& host, Map& map);

    /// Where a path written in the file of `referrer` leads.
    static std::filesystem::path locate(const MapNode& referrer, const std::string& written);
    /// Fails at `referrer` if the file cannot be read. `what` is such as "tileset".
    std::string read(const MapNode& referrer, const std::filesystem::path& file, const std::string& what);
    MapImage image(const MapNode& referrer, const std::string& written);
    /// The same for an image whose size decides how tiles are cut from it, which makes it a source of the map.
    MapImage tilesetImage(const MapNode& referrer, const std::string& written);

    /// These fail at `place` once the whole map has passed a limit.
    void countCells(const MapNode& place, double cells);
    void countObject(const MapNode& place);

    const Io& io() const { return host_.io; }
    void reportProgress(double share) const { host_.onProgress(share); }

private:
    std::filesystem::path mapFile_;
    const MapHost& host_;
    Map& map_;
    double cells_ = 0;
    std::size_t objects_ = 0;
};

}  // namespace ledge
