#include <benchmark/benchmark.h>

#include "bench/scenes.h"
#include "editor/panels/inspector/shared_fields.h"
#include "editor/panels/objects/object_model.h"

namespace ledge::bench {
namespace {

/// What the inspector does before it shows a selection of everything. The rest is done between frames.
void inspectorFirstLook(benchmark::State& run) {
    Document document;
    document.reset(ferryGrid(static_cast<int>(run.range(0))), {});
    Ids ids;
    document.forEachObject([&](const Object& object) { ids.push_back(object.id); });
    SharedFields shared(document);
    for ([[maybe_unused]] const auto look : run) shared.start(ids, {});
}

void objectListAddAndUndo(benchmark::State& run) {
    Document document;
    document.reset(ferryGrid(static_cast<int>(run.range(0))), {});
    ObjectModel model(document, nullptr);
    for ([[maybe_unused]] const auto edit : run) {
        document.apply({"Add", {{"added", Rect{0, 0, 16, 16}, Solid{}}}});
        document.undoStack().undo();
    }
}

void objectListFilter(benchmark::State& run) {
    Document document;
    document.reset(ferryGrid(static_cast<int>(run.range(0))), {});
    ObjectModel model(document, nullptr);
    for ([[maybe_unused]] const auto key : run) model.setFilter("path 7");
}

/// Every other object is the child of the one before it. Each pass moves a parent and its child, and takes that back.
void objectTreeReorderAndUndo(benchmark::State& run) {
    Level level = ferryGrid(static_cast<int>(run.range(0)));
    for (std::size_t child = 1; child < level.objects.size(); child += 2)
        level.objects[child].placement.parent = level.objects[child - 1].id;
    const std::string parent = level.objects.front().id;
    Document document;
    document.reset(std::move(level), {});
    ObjectModel model(document, nullptr);
    for ([[maybe_unused]] const auto edit : run) {
        document.bringToFront({parent});
        document.undoStack().undo();
    }
}

BENCHMARK(inspectorFirstLook)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(objectListAddAndUndo)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(objectTreeReorderAndUndo)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(objectListFilter)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge::bench
