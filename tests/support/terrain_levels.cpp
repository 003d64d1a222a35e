#include "support/terrain_levels.h"

#include <QBuffer>
#include <QImage>

#include "level/level_file.h"
#include "support/scratch.h"
#include "tiles/material.h"

namespace ledge::test {
namespace {

std::string unevenSheet() {
    QImage image(64, 64, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgba(4 * x, 4 * y, x * y % 256, (x + 2 * y) % 11 == 0 ? 0 : 255));
    QBuffer file;
    image.save(&file, "PNG");
    return file.data().toStdString();
}

}  // namespace

void writeTerrainArt(const MapFolder& folder) {
    folder.write("art/sheet.png", unevenSheet());
    Material blocks{.name = "Blocks", .image = "sheet.png", .imageSize = {64, 64}};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const int sides = (row > 0 ? toward::n : 0) | (row < 2 ? toward::s : 0) | (column > 0 ? toward::w : 0) |
                              (column < 2 ? toward::e : 0);
            blocks.tiles.push_back({.joins = withoutLooseCorners(static_cast<Neighbours>(sides | toward::corners)),
                                    .position = {16.0 * column, 16.0 * row}});
        }
    }
    blocks.tiles[4].frames = {{{16, 16}, 0.2}, {{48, 48}, 0.3}};
    blocks.tiles[1].frames = {{{16, 0}, 0.1}, {{48, 0}, 0.1}};
    folder.write("art/blocks.material.json", formatMaterial(blocks));

    Material corners{.name = "Corners", .image = "sheet.png", .imageSize = {64, 64}};
    for (int n = 1; n < 16; ++n) {
        const int joins = ((n & 1) != 0 ? toward::nw : 0) | ((n & 2) != 0 ? toward::ne : 0) |
                          ((n & 4) != 0 ? toward::sw : 0) | ((n & 8) != 0 ? toward::se : 0);
        const int row = n / 4;
        corners.tiles.push_back({TileUse::corners, static_cast<Neighbours>(joins), {16.0 * (n % 4), 16.0 * row}});
    }
    folder.write("art/corners.material.json", formatMaterial(corners));
}

Level levelWithTerrain(const std::string& objects) {
    return parseLevel(
        json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 320, 192], 'spawn': [8, 30], 'objects': [" +
             objects + "]}"),
        "level.json");
}

std::string hillTerrain(const std::string& id, const std::string& keys) {
    return "{'id': '" + id + "', 'type': 'terrain', " + keys +
           R"(, 'rows': ['#..---H', '#./#\\.H...', '#####^##', '##.#####', '#####']})";
}

std::string stampedTerrain(const std::string& id, const std::string& keys) {
    const auto entry = [](const std::string& code, const std::string& kind, const std::string& tile) {
        return "'" + code + "': {'shape': " + kind + ", 'tile': {'image': 'art/sheet.png', 'crop': " + tile + "}}";
    };
    std::string legend =
        entry("a", "'up'", "[16, 0, 16, 16]") + ", " + entry("b", "'down'", "[16, 0, 16, 16], 'flipX': true");
    for (int flips = 2; flips < 8; ++flips) {
        const auto flag = [&](int bit) { return std::string((flips & bit) != 0 ? "true" : "false"); };
        legend += ", " + entry(std::to_string(flips), "'hazard', 'polygon': [[0, 0], [0.7, 0], [0.1, 0.333333333]]",
                               "[16, 0, 16, 16], 'flipX': " + flag(1) + ", 'flipY': " + flag(2) +
                                   ", 'flipDiagonal': " + flag(4));
    }
    legend += ", " + entry("g", "'full', 'bounce': 50", "[0, 16, 16, 16]") + ", " +
              entry("o", "'none'", "[0, 16, 16, 16]") + ", " +
              entry("t", "'ladder'", "[32, 0, 16, 32], 'size': [16, 32], 'offset': [3, -2], 'flipDiagonal': true") +
              ", " +
              entry("w", "'oneWay'",
                    "[0, 48, 16, 16], 'frames': [{'position': [0, 48], 'seconds': 0.1}, {'position': [32, 48], "
                    "'seconds': 0.3}]") +
              ", 'n': {'shape': 'none'}, 'c': {'shape': 'full', 'material': 'castle'}";
    return "{'id': '" + id + "', 'type': 'terrain', " + keys + ", 'legend': {" + legend +
           "}, 'rows': ['ab234567', 'got.wn', 'cc##']}";
}

}  // namespace ledge::test
