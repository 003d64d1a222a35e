#include <QProcess>
#include <QStandardPaths>
#include <benchmark/benchmark.h>

#include "bench/ratios.h"
#include "formats/import.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/maps.h"
#include "support/terrains.h"

namespace ledge::bench {
namespace {

/// 1,000 x 1,000 tiles: forty floors of rolling hills with gaps.
std::filesystem::path writeHillMap(const test::MapFolder& folder) {
    constexpr int side = 1000;
    std::vector<std::string> rows = test::hillRows(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (rows[y][x] != '.') rows[y][x] = static_cast<char>('1' + (x * 7 + y) % 3);
    return folder.write("hills.tmx", test::tmxMap(side, side, test::tmxLayer("Ground", rows)));
}

void importMillionTiles(benchmark::State& run) {
    const test::MapFolder folder;
    const std::filesystem::path map = writeHillMap(folder);
    while (run.KeepRunning())
        writeFile(folder.path() / "hills.json", formatLevel(importMap(map, folder.path(), qtIo()).level));
}
BENCHMARK(importMillionTiles)->UseRealTime()->Unit(benchmark::kMillisecond);

void importMillionTilesAsTerrain(benchmark::State& run) {
    const test::MapFolder folder;
    const std::filesystem::path map = writeHillMap(folder);
    while (run.KeepRunning())
        writeFile(folder.path() / "hills.json",
                  formatLevel(importMap(map, folder.path(), qtIo(), {.levelVersion = 2}).level));
}
BENCHMARK(importMillionTilesAsTerrain)->UseRealTime()->Unit(benchmark::kMillisecond);

void tiledExportsMillionTiles(benchmark::State& run) {
    const QString tiled = QStandardPaths::findExecutable("tiled");
    if (tiled.isEmpty()) return run.SkipWithError("Tiled is not installed");
    const test::MapFolder folder;
    const QString map = QString::fromStdString(writeHillMap(folder).string());
    while (run.KeepRunning())
        if (QProcess::execute(tiled, {"--export-map", "json", map, map + ".json"}) != 0)
            run.SkipWithError("Tiled failed");
}
BENCHMARK(tiledExportsMillionTiles)->UseRealTime()->Unit(benchmark::kMillisecond);

const bool importRows =
    addRows({atMostTimes(1, "import 1,000 x 1,000 tiles, against `tiled --export-map`", "importMillionTiles",
                         "tiledExportsMillionTiles"),
             atMostTimes(1, "the same as terrain", "importMillionTilesAsTerrain", "tiledExportsMillionTiles")});

}  // namespace
}  // namespace ledge::bench
