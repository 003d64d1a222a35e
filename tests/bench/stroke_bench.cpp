#include <QApplication>
#include <QMouseEvent>
#include <chrono>

#include "bench/ratios.h"
#include "editor/input/canvas_editor.h"
#include "editor/painting/paint_tool.h"
#include "support/terrains.h"

namespace ledge::bench {
namespace {

/// Paint mode on a square terrain of hills, with its top left corner in view at 200%.
struct StrokeRig {
    explicit StrokeRig(int side) {
        session.playback().setPaused(true);
        session.document().reset({{.bounds = {0, 0, 16.0 * side, 16.0 * side}, .spawn = {200, 32}},
                                  {test::terrain("land", {}, test::hillRows(side, side))}},
                                 {});
        editor.toolbox().addGroup({PaintTool::entryFor(mode)});
        emit editor.context().toolRequested("paint");
        canvas.resize(1280, 720);
        canvas.show();
        QApplication::processEvents();
        canvas.setZoom(2);
        canvas.panBy(canvas.toPixel({}).toPoint());
        canvas.viewport()->repaint();
    }

    void mouse(QEvent::Type type, Vec2 at) {
        const QPointF pixel = canvas.toPixel(at);
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, pixel, pixel, button, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    bool collidesAt(Vec2 point) {
        bool found = false;
        session.document().world().forEachPartReaching({point.x, point.y, 0, 0},
                                                       [&](const sim::Body&) { found = true; });
        return found;
    }

    QUndoGroup undoGroup;
    LevelSession session{undoGroup};
    ImageCache images;
    Canvas canvas{session, images};
    CanvasEditor editor{session, canvas};
    PaintMode mode{editor.context(), images};
};

/// Eight cells, each its own edit, across the joint between two chunks; then the undo. The argument is the side in
/// cells. In play a tick follows each edit, and with `draws` so does a frame.
void strokeAndUndo(benchmark::State& run, bool plays, bool draws) {
    constexpr int cells = 8;
    const Vec2 start{28 * 16 + 8, 3 * 16 + 8};
    StrokeRig rig(static_cast<int>(run.range(0)));
    Playback& playback = rig.session.playback();
    if (plays) playback.playFromSpawn();
    playback.setPaused(true);
    const auto goOn = [&] {
        if (plays) playback.advance(1);
        if (draws) rig.canvas.viewport()->repaint();
    };
    const auto began = std::chrono::steady_clock::now();
    for ([[maybe_unused]] const auto each : run) {
        for (int cell = 0; cell < cells; ++cell) {
            rig.mouse(cell == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, start + Vec2{16.0 * cell, 0});
            goOn();
        }
        rig.mouse(QEvent::MouseButtonRelease, start + Vec2{16.0 * (cells - 1), 0});
        const bool wasPainted = rig.collidesAt(start);
        rig.session.document().undoStack().undo();
        goOn();
        if (!wasPainted || rig.collidesAt(start)) return run.SkipWithError("the stroke or its undo did nothing");
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
    run.counters["ms"] = took.count() / static_cast<double>(run.iterations()) / (draws ? cells + 1 : 1);
}

void stroke(benchmark::State& run) { strokeAndUndo(run, false, false); }
void strokeInPlay(benchmark::State& run) { strokeAndUndo(run, true, false); }
void strokeDrawn(benchmark::State& run) { strokeAndUndo(run, true, true); }

BENCHMARK(stroke)->Arg(50)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(strokeInPlay)->Arg(50)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(strokeDrawn)->Arg(50)->Arg(1000)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool strokeRows = addRows({
    atMostTimes(2, "a stroke, its undo and their collision on 1,000 x 1,000 cells, against 50 x 50", "stroke/1000",
                "stroke/50"),
    atMostTimes(2, "the same in play", "strokeInPlay/1000", "strokeInPlay/50"),
    counterAtMost(frameMilliseconds, "ms for that whole stroke and its undo in play", "strokeInPlay/1000", "ms"),
    counterAtMost(frameMilliseconds, "ms for one step of it, with a tick and the canvas drawn", "strokeDrawn/1000",
                  "ms"),
});

}  // namespace
}  // namespace ledge::bench
