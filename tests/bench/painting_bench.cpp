#include <benchmark/benchmark.h>

#include "app/view/pictures.h"
#include "bench/scenes.h"
#include "support/scenes.h"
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

void paintArea(benchmark::State& state, const Level& level, const Rect& area) {
    const Frame frame = test::frameAt(level, 10);
    ImageCache images;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(test::shot(area, paintedSize.x / area.width,
                                            [&](QPainter& onto) { paintBodies(onto, frame, images, area); }));
}

std::vector<Role> paintedPieces() {
    return {Enemy{},       Ladder{}, Region{.wind = {200, 0}},      Region{.swim = true},
            Portal{"p-0"}, Pickup{}, Solid{.breaks = Breaks::head}, Solid{.grip = 0.1, .lock = "coin"}};
}

/// All of them in view at once. Up to 600 are drawn in full.
void paintPieces(benchmark::State& state) {
    const std::vector<Role> roles = paintedPieces();
    const double pitch = 40;
    const int columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(state.range(0)) * 16 / 9)));
    std::vector<Object> pieces;
    for (int i = 0; i < state.range(0); ++i) {
        const int row = i / columns;
        const Rect place{100 + i % columns * pitch, row * pitch, 32, 32};
        pieces.push_back({"p-" + std::to_string(i), place, roles[i % roles.size()]});
    }
    paintArea(state, test::sceneOf(pieces), {100, 0, columns * pitch, columns * pitch * 9 / 16});
}

/// A corner of one piece a million px square. The arguments are which piece, and the zoom in percent.
void paintHugePiece(benchmark::State& state) {
    const Object piece{"p-0", Rect{100, 0, 1e6, 1e6}, paintedPieces().at(state.range(0))};
    const Vec2 seen = paintedSize * 100 / static_cast<double>(state.range(1));
    state.SetLabel(std::string(piece.info().name));
    paintArea(state, test::sceneOf({piece}), {100, 0, seen.x, seen.y});
}

BENCHMARK(panTiles)->Arg(4)->Arg(25)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(zoomTiles)->Arg(4)->Arg(25)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(paintPlatforms)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(paintPieces)->Arg(500)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(paintHugePiece)->ArgsProduct({{1, 2, 3, 6, 7}, {10, 40, 100, 3200}})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge::bench
