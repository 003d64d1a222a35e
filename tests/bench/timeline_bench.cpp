#include <benchmark/benchmark.h>
#include <chrono>
#include <malloc.h>
#include <random>

#include "analysis/timing/jump_arcs.h"
#include "analysis/timing/timing_windows.h"
#include "bench/ratios.h"
#include "editor/playback/playback.h"
#include "editor/timeline/overlays/trail_overlay.h"
#include "sim/step.h"
#include "support/playground.h"
#include "view/qt_conversions.h"

namespace ledge::bench {
namespace {

Recording recordingOf(const sim::World& world, const Replay& inputs) {
    Recording run(world, {.inputs = inputs});
    run.catchUp([] { return false; });
    return run;
}

Replay minutesOfPlay(std::int64_t minutes, int tickRate = 60) {
    return test::restlessPlayer(1, minutes * 60 * tickRate, tickRate);
}

/// Runs the benchmark, with the time of an iteration also as the counter "ms".
template <typename Work>
void timeInMilliseconds(benchmark::State& timer, const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    while (timer.KeepRunning()) work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
    timer.counters["ms"] = {took.count(), benchmark::Counter::kAvgIterations};
}

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void rerunAMinute(benchmark::State& timer) {
    const sim::World world(test::playground(false));
    const Replay inputs = minutesOfPlay(1);
    timeInMilliseconds(timer, [&] { benchmark::DoNotOptimize(recordingOf(world, inputs)); });
}
BENCHMARK(rerunAMinute);

void seekInTenMinutes(benchmark::State& timer) {
    const int tickRate = static_cast<int>(timer.range(0));
    const Recording run = recordingOf(sim::World(test::playground(false, tickRate)), minutesOfPlay(10, tickRate));
    std::mt19937 random(1);
    std::uniform_int_distribution<std::int64_t> anyTick(0, run.lastTick());
    timeInMilliseconds(timer, [&] { benchmark::DoNotOptimize(run.stateAt(anyTick(random))); });
}
BENCHMARK(seekInTenMinutes)->Arg(60)->Arg(1000);

/// What the window's thread pays for an edit, while another plays the hour again.
void editWithAnHourToRerun(benchmark::State& timer) {
    Document document;
    document.reset(test::playground(false), {});
    Playback playback(document);
    playback.showRun(minutesOfPlay(60));
    const Gesture drag = document.beginGesture();
    Object ferry = *document.find("ferry");
    timeInMilliseconds(timer, [&] {
        translate(ferry, {0.001, 0});
        document.apply({.text = "Move", .put = {ferry}}, drag);
    });
}
BENCHMARK(editWithAnHourToRerun);

void holdAnHour(benchmark::State& timer) {
    const int tickRate = static_cast<int>(timer.range(0));
    const sim::World world(test::playground(true, tickRate));
    const Replay inputs = minutesOfPlay(60, tickRate);
    while (timer.KeepRunning()) {
        const double before = megabytesInUse();
        const Recording run = recordingOf(world, inputs);
        timer.counters["MB"] = megabytesInUse() - before;
    }
}
BENCHMARK(holdAnHour)->Arg(60)->Arg(1000)->Iterations(1);

void paintAMinuteOfTrail(benchmark::State& timer) {
    Document document;
    document.reset(test::playground(false), {});
    Playback playback(document);
    playback.showRun(minutesOfPlay(1));
    ImageCache images;
    TrailOverlay trail(playback, images);
    const CanvasView view{document.settings().bounds, 1, {}};
    QImage image(toQtSize(view.visible.size()).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(toQt(-view.visible.topLeft()));
    while (timer.KeepRunning()) trail.paint(painter, view);
}
BENCHMARK(paintAMinuteOfTrail);

void eightJumpArcs(benchmark::State& timer) {
    const sim::World world(test::playground(false));
    const sim::State standing = sim::start(world);
    while (timer.KeepRunning()) benchmark::DoNotOptimize(jumpArcs(world, standing));
}
BENCHMARK(eightJumpArcs);

void timingWindows(benchmark::State& timer, Thoroughness thoroughness) {
    const sim::World world(test::ferryCrossing());
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(
            findTimingWindows(world, *world.find("bank"), *world.find("ferry"), thoroughness, [] { return false; }));
    }
}
BENCHMARK_CAPTURE(timingWindows, rough, Thoroughness::rough);
BENCHMARK_CAPTURE(timingWindows, full, Thoroughness::full);

[[maybe_unused]] const bool timelineRows = addRows({
    counterAtMost(frameMilliseconds, "rerun a 60 s recording", "rerunAMinute", "ms"),
    counterAtMost(frameMilliseconds, "seek in 10 minutes", "seekInTenMinutes/60", "ms"),
    counterAtMost(frameMilliseconds, "seek in 10 minutes at 1000 ticks/s", "seekInTenMinutes/1000", "ms"),
    counterAtMost(frameMilliseconds, "an edit, with an hour to rerun", "editWithAnHourToRerun", "ms"),
    counterAtMost(100, "an hour of play, with props", "holdAnHour/60", "MB"),
    counterAtMost(100, "the same at 1000 ticks/s", "holdAnHour/1000", "MB"),
});

}  // namespace
}  // namespace ledge::bench
