#include <QApplication>
#include <QGraphicsRectItem>
#include <QMouseEvent>
#include <algorithm>

#include "bench/ratios.h"
#include "bench/scenes.h"
#include "editor/input/canvas_editor.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge::bench {
namespace {

constexpr QSize canvasSize{1280, 720};

/// A paused canvas on the main scene, with all of it in view.
struct CanvasRig {
    explicit CanvasRig(const benchmark::State& run) {
        playback.setPaused(true);
        document.reset(ferryGrid(static_cast<int>(run.range(0))), {});
        canvas.resize(canvasSize);
        canvas.show();
        QApplication::processEvents();
        canvas.fitLevel();
        paint();
    }

    void paint() { canvas.viewport()->repaint(); }

    /// Shows the first platforms at 100%, as when one of them is edited.
    void zoomIn() {
        canvas.setZoom(1);
        canvas.panBy(canvas.toPixel(gridPoint(0) - Vec2{100, 100}).toPoint());
        paint();
    }

    void mouse(QEvent::Type type, Vec2 at) {
        const QPointF pixel = canvas.toPixel(at);
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, pixel, pixel, button, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    QAction& actionWithKeys(const char* keys) {
        const std::vector<MenuEntry>& entries = editor.menuEntries();
        const auto hasKeys = [&](const MenuEntry& entry) {
            return entry.action && entry.action->shortcut() == QKeySequence(keys);
        };
        return *std::find_if(entries.begin(), entries.end(), hasKeys)->action;
    }

    QUndoGroup undoGroup;
    LevelSession session{undoGroup};
    Document& document = session.document();
    Selection& selection = session.selection();
    Playback& playback = session.playback();
    ImageCache images;
    Canvas canvas{session, images};
    CanvasEditor editor{session, canvas};
};

const Vec2 gripOnPlatform = gridPoint(101) + Vec2{-20, 8};

void canvasFrame(benchmark::State& run) {
    CanvasRig rig(run);
    for ([[maybe_unused]] const auto frame : run) {
        rig.playback.advance(1);
        rig.paint();
    }
}

/// The usual way to use a `QGraphicsScene`, at its best: no index, no outlines, no tracks, and one update a frame.
void itemEachFrame(benchmark::State& run) {
    const sim::World world(ferryGrid(static_cast<int>(run.range(0))));
    QGraphicsScene scene(toQt(world.settings().bounds));
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    std::vector<std::pair<const sim::Body*, QGraphicsItem*>> items;
    world.forEachBody([&](const sim::Body& body) {
        items.emplace_back(&body, scene.addRect(toQt(body.box), Qt::NoPen, palette::of(body)));
    });
    QGraphicsView view(&scene);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.resize(canvasSize);
    view.show();
    QApplication::processEvents();
    view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);

    sim::State state = sim::start(world);
    for ([[maybe_unused]] const auto frame : run) {
        sim::step(world, state, {});
        for (const auto& [body, item] : items) item->setPos(toQt(sim::poseOf(world, state, *body).offset));
        view.viewport()->repaint();
    }
}

void canvasPan(benchmark::State& run) {
    CanvasRig rig(run);
    int way = 1;
    for ([[maybe_unused]] const auto frame : run) {
        rig.canvas.panBy(QPoint(12, 8) * (way = -way));
        rig.paint();
    }
}

void canvasZoom(benchmark::State& run) {
    CanvasRig rig(run);
    double factor = 1.1;
    for ([[maybe_unused]] const auto frame : run) {
        rig.canvas.setZoom(rig.canvas.zoom() * (factor = 1 / factor));
        rig.paint();
    }
}

void canvasSelectAll(benchmark::State& run) {
    CanvasRig rig(run);
    QAction& selectAll = rig.actionWithKeys("Ctrl+A");
    for ([[maybe_unused]] const auto frame : run) {
        rig.selection.set({});
        selectAll.trigger();
        rig.paint();
    }
}

void dragOne(benchmark::State& run, CanvasRig& rig) {
    rig.zoomIn();
    rig.mouse(QEvent::MouseButtonPress, gripOnPlatform);
    double way = 1;
    for ([[maybe_unused]] const auto frame : run) {
        rig.mouse(QEvent::MouseMove, gripOnPlatform + Vec2{32 * (way = -way), 48});
        rig.paint();
    }
    if (rig.document.undoStack().count() != 1) run.SkipWithError("the drag moved nothing");
}

void canvasDrag(benchmark::State& run) {
    CanvasRig rig(run);
    dragOne(run, rig);
}

/// Each object is a switch or the block that it is wired to.
void canvasDragAmongWires(benchmark::State& run) {
    CanvasRig rig(run);
    Level level = rig.document.level();
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const std::string counter = std::to_string(i / 2);
        Object& object = level.objects[i];
        object = {object.id, boundsOf(object), i % 2 == 0 ? Role(Switch{.counter = counter}) : Role(Solid{})};
        if (i % 2 == 1) object.when.requirements[counter] = false;
    }
    rig.document.reset(std::move(level), {});
    dragOne(run, rig);
}

/// Each object is a key of its own or a coin, and the mouse drags a wire from a coin over the key beside it.
void canvasWireAmongPickups(benchmark::State& run) {
    CanvasRig rig(run);
    Level level = rig.document.level();
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const Pickup pickup = i % 2 == 0 ? Pickup{} : Pickup{.counter = "key-" + std::to_string(i)};
        level.objects[i] = {level.objects[i].id, boundsOf(level.objects[i]), pickup};
    }
    const Vec2 coin = boundsOf(level.objects[0]).centre();
    const Vec2 key = boundsOf(level.objects[1]).centre();
    rig.document.reset(std::move(level), {});
    rig.zoomIn();
    emit rig.editor.context().toolRequested("wire");
    rig.mouse(QEvent::MouseButtonPress, coin);
    double way = 1;
    for (auto _ : run) {
        rig.mouse(QEvent::MouseMove, key + Vec2{way = -way, 0});
        rig.paint();
    }
    if (!rig.editor.hint().startsWith("Drop the wire")) run.SkipWithError("no wire was dragged");
}

void canvasUndo(benchmark::State& run) {
    CanvasRig rig(run);
    rig.zoomIn();
    rig.mouse(QEvent::MouseButtonPress, gripOnPlatform);
    rig.mouse(QEvent::MouseButtonRelease, gripOnPlatform + Vec2{32, 48});
    QUndoStack& stack = rig.document.undoStack();
    if (stack.count() != 1) return run.SkipWithError("there is nothing to undo");
    for ([[maybe_unused]] const auto frame : run) {
        stack.canUndo() ? stack.undo() : stack.redo();
        rig.paint();
    }
}

BENCHMARK(canvasFrame)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(itemEachFrame)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasPan)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasZoom)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasSelectAll)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasDrag)->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasDragAmongWires)->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasWireAmongPickups)->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(canvasUndo)->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool canvasRows = addRows({
    fasterBy(4, "canvas frame, 10,000 moving platforms in view, against an item each", "canvasFrame/10000",
             "itemEachFrame/10000"),
    atMostTimes(2, "drag one object among 100,000, against 1,000", "canvasDrag/100000", "canvasDrag/1000"),
    atMostTimes(2, "the same with each wired to another", "canvasDragAmongWires/100000", "canvasDragAmongWires/1000"),
    atMostTimes(2, "drag a wire among 100,000 pickups, against 1,000", "canvasWireAmongPickups/100000",
                "canvasWireAmongPickups/1000"),
    atMostTimes(2, "undo among 100,000, against 1,000", "canvasUndo/100000", "canvasUndo/1000"),
});

}  // namespace
}  // namespace ledge::bench
