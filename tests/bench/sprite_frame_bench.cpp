#include "app/view/pictures.h"
#include "bench/ratios.h"
#include "sprites/sprite_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "view/paint/scene_painter.h"

namespace ledge::bench {
namespace {

/// A frame of the player with 300 patrolling enemies in view, each drawn as that sprite or as the built-in figure.
void patrolsFrame(benchmark::State& run, const std::string& sprite) {
    const test::Scratch scratch;
    QImage sheet(192, 24, QImage::Format_ARGB32);
    sheet.fill(QColor(200, 80, 40, 200));
    sheet.save(fromPath(scratch / "bug.png"));
    scratch.write("bug.json",
                  formatSprite({.image = "bug.png", .imageSize = Vec2{192, 24}, .frameSize = Vec2{24, 24}}));

    Level level = test::sceneOf({test::ground(700)});
    level.settings.version = 2;
    for (int row = 0; row < 15; ++row)
        for (int column = 0; column < 20; ++column)
            level.objects.push_back({.id = "bug-" + std::to_string(level.objects.size()),
                                     .shape = Rect{column * 60.0, row * 44.0, 24, 24},
                                     .role = Enemy{},
                                     .placement = {test::shuttle({30, 0}, 20 + column)},
                                     .look = {.sprite = sprite}});
    const Frame frame = test::frameAt(level, 70);
    const Rect area{0, 0, 1280, 720};
    ImageCache images(scratch.folder());
    ScenePainter scene(images);
    for ([[maybe_unused]] const auto iteration : run)
        benchmark::DoNotOptimize(
            test::shot(area, 1, [&](QPainter& painter) { scene.paint(painter, frame, area, {}); }));
}

void spritesFrame(benchmark::State& run) { patrolsFrame(run, "bug.json"); }
void figuresFrame(benchmark::State& run) { patrolsFrame(run, ""); }

BENCHMARK(spritesFrame)->Unit(benchmark::kMillisecond);
BENCHMARK(figuresFrame)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool spriteFrameRows = addRows({
    atMostTimes(1, "a frame of 300 enemies with sprites, against built-in figures", "spritesFrame", "figuresFrame"),
});

}  // namespace
}  // namespace ledge::bench
