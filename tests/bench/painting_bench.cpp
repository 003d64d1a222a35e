#include <benchmark/benchmark.h>

#include "app/view/pictures.h"
#include "bench/scenes.h"
#include "view/paint/art_painter.h"
#include "view/paint/body_painter.h"

namespace ledge::bench {
namespace {

constexpr Vec2 paintedSize{1280, 720};

/// A million tiles of 16 px.
std::shared_ptr<const Art> hugeTileMap() {
    TileChunk chunk{0, 0, 1000, std::vector<Cell>(1'000'000)};
    for (std::size_t i = 0; i < chunk.cells.size(); ++i) chunk.cells[i] = 1 | (i % 7 == 0 ? cellFlipX : 0);
    return std::make_shared<const Art>(Art{.tiles = {{"quarters.png", {0, 0, 8, 8}, {}, Vec2{16, 16}}},
                                           .layers = {{"ground", TileGrid{{16, 16}, {chunk}}}}});
}

/// The argument is the zoom in percent. Each frame moves by `pan` px of the screen and zooms by `zoom`.
void flyOverTiles(benchmark::State& state, double pan, double zoom) {
    test::ImageFolder folder;
    ArtPainter painter(folder.images);
    const std::shared_ptr<const Art> art = hugeTileMap();
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double scale = static_cast<double>(state.range(0)) / 100 * (frame % 2 == 0 ? 1 : zoom);
        const double corner = std::fmod(++frame * pan / scale, 8000);
        const Rect area{corner, corner, paintedSize.x / scale, paintedSize.y / scale};
        benchmark::DoNotOptimize(
            test::shot(area, scale, [&](QPainter& onto) { painter.paint(onto, art, ArtDepth::behind, area, {}); }));
    }
}

void panTiles(benchmark::State& state) { flyOverTiles(state, 12, 1); }
void zoomTiles(benchmark::State& state) { flyOverTiles(state, 0, 1.05); }

/// All of them in view at once.
void paintPlatforms(benchmark::State& state) {
    const Level level = ferryGrid(static_cast<int>(state.range(0)));
    const Frame frame = test::frameAt(level, 10);
    const double scale = paintedSize.y / std::max(gridPoint(99).x, gridPoint(static_cast<int>(state.range(0))).y);
    const Rect area = rectBetween({}, paintedSize / scale);
    ImageCache images;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(
            test::shot(area, scale, [&](QPainter& onto) { paintBodies(onto, frame, images, area); }));
}

BENCHMARK(panTiles)->Arg(4)->Arg(25)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(zoomTiles)->Arg(4)->Arg(25)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(paintPlatforms)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge::bench
