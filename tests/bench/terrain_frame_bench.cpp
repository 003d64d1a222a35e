#include <QApplication>

#include "app/view/pictures.h"
#include "app/view/tilemaps.h"
#include "bench/ratios.h"
#include "editor/canvas/canvas.h"
#include "support/scenes.h"
#include "view/paint/scene_painter.h"
#include "view/paint/terrain/terrain_cache.h"

namespace ledge::bench {
namespace {

constexpr QSize terrainViewSize{1280, 720};

Level cavedLevel(int side) {
    Level level = test::sceneOf({{"land", test::cavedTilemap(side, side), Terrain{}}});
    level.settings.version = 2;
    level.settings.bounds = level.objects.front().tilemap()->bounds();
    level.settings.spawn = {48, 80};
    return level;
}

/// A paused canvas on the top left corner of a terrain. The arguments are its side in cells, and the zoom in percent.
struct TerrainCanvasRig {
    explicit TerrainCanvasRig(const benchmark::State& run) {
        session.playback().setPaused(true);
        session.document().reset(cavedLevel(static_cast<int>(run.range(0))), {});
        canvas.resize(terrainViewSize);
        canvas.show();
        QApplication::processEvents();
        canvas.setZoom(static_cast<double>(run.range(1)) / 100);
        canvas.panBy(canvas.toPixel({}).toPoint());
        canvas.setGridShown(true);  // which paints it afresh, where a zoom alone may only stretch the last picture
        paint();
    }

    void paint() { canvas.viewport()->repaint(); }

    QUndoGroup undoGroup;
    LevelSession session{undoGroup};
    ImageCache images;
    Canvas canvas{session, images};
};

/// Fills or erases three cells, and draws the frame.
void terrainStrokeFrame(benchmark::State& run) {
    TerrainCanvasRig rig(run);
    Document& document = rig.session.document();
    const Gesture gesture = document.beginGesture();
    int step = 0;
    for ([[maybe_unused]] const auto frame : run) {
        Object land = *document.find("land");
        std::vector<CellChange> changes;
        for (int i = 0; i < 3; ++i) {
            const CellPlace place{10 + step++ % 30, 20};
            changes.push_back({place, land.tilemap()->cells.at(place) == emptyCell ? CellValue{1} : emptyCell});
        }
        land.tilemap()->paint(changes);
        if (document.apply({"Paint", {land}}, gesture)) return run.SkipWithError("the stroke was refused");
        rig.paint();
    }
}

/// Goes on over ground that has not been drawn yet.
void terrainPanFrame(benchmark::State& run) {
    TerrainCanvasRig rig(run);
    const double side = static_cast<double>(run.range(0)) * 16;
    for ([[maybe_unused]] const auto frame : run) {
        if (rig.canvas.visibleRect().left > side / 2) {
            rig.canvas.panBy(rig.canvas.toPixel({}).toPoint());
            rig.images.terrains().clear();
        }
        rig.canvas.panBy({12, 8});
        rig.paint();
    }
    run.counters["keptMB"] = static_cast<double>(rig.images.terrains().bytes()) / (1 << 20);
}

/// A frame of the player. It is `fresh` after a zoom or a change of material, when nothing that was kept can be used.
void terrainPlayFrame(benchmark::State& run, bool fresh) {
    const Frame frame = test::frameAt(cavedLevel(static_cast<int>(run.range(0))));
    const double scale = static_cast<double>(run.range(1)) / 100;
    const Rect area = rectBetween({}, toVec2(QSizeF(terrainViewSize)) / scale);
    ImageCache images;
    ScenePainter scene(images);
    for ([[maybe_unused]] const auto iteration : run) {
        if (fresh) images.terrains().clear();
        benchmark::DoNotOptimize(
            test::shot(area, scale, [&](QPainter& painter) { scene.paint(painter, frame, area, {}); }));
    }
}

void terrainKeptFrame(benchmark::State& run) { terrainPlayFrame(run, false); }
void terrainFreshFrame(benchmark::State& run) { terrainPlayFrame(run, true); }

BENCHMARK(terrainStrokeFrame)->Args({50, 100})->ArgsProduct({{1000}, {4, 25, 100}})->Unit(benchmark::kMillisecond);
BENCHMARK(terrainPanFrame)->ArgsProduct({{1000}, {4, 25, 100}})->Unit(benchmark::kMillisecond);
BENCHMARK(terrainKeptFrame)->Args({1000, 100})->Unit(benchmark::kMillisecond);
BENCHMARK(terrainFreshFrame)->ArgsProduct({{1000}, {4, 20, 25, 100}})->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool terrainFrameRows = addRows({
    atMostTimes(2, "a stroke and its canvas frame on 1,000 x 1,000 cells, against 50 x 50",
                "terrainStrokeFrame/1000/100", "terrainStrokeFrame/50/100"),
});

}  // namespace
}  // namespace ledge::bench
