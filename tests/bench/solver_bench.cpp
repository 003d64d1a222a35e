#include <algorithm>
#include <ctime>

#include "analysis/solver/game/solve_game.h"
#include "core/analysis/solver/game/rooms.h"
#include "ratios.h"
#include "samples.h"
#include "support/long_levels.h"
#include "support/mirror.h"
#include "support/puzzles.h"

namespace ledge::bench {
namespace {

std::vector<test::Puzzle> puzzlesBothWays() {
    std::vector<test::Puzzle> all = test::puzzles();
    for (const test::Puzzle& puzzle : test::puzzles())
        all.push_back({puzzle.name + ", mirrored", puzzle.beatable, test::mirrorImage(puzzle.level)});
    return all;
}

/// Reports the CPU seconds that the median and the slowest level take. A wrong answer fails the benchmark.
void solveEach(benchmark::State& state, const std::vector<test::Puzzle>& levels) {
    std::vector<double> seconds;
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::Puzzle& puzzle : levels) {
            const std::clock_t start = std::clock();
            const auto elapsed = [start] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
            const Verdict verdict =
                solve(sim::World(puzzle.level), [&](const SolveProgress&) { return elapsed() < 60; });
            seconds.push_back(elapsed());
            if (verdict.outcome != (puzzle.beatable ? Outcome::solved : Outcome::unreachable))
                return state.SkipWithError(("wrong answer to " + puzzle.name).c_str());
        }
    }
    if (seconds.empty()) return state.SkipWithError("no levels");
    std::sort(seconds.begin(), seconds.end());
    state.counters["s (median)"] = seconds[seconds.size() / 2];
    state.counters["s (slowest)"] = seconds.back();
}

void solvePuzzles(benchmark::State& state) { solveEach(state, puzzlesBothWays()); }
void solveSamples(benchmark::State& state) { solveEach(state, samplePuzzles()); }
void solveLongLevels(benchmark::State& state) { solveEach(state, test::levelsOfMovingPlatforms(200)); }

/// Each of 200 levels has a coin off the way, and the last goal asks for all of them.
void solveLongGame(benchmark::State& state) {
    using namespace test::rooms;
    std::vector<Room> all(199, Room{loot("coin", -100, 45, "coin"), door("exit", 100)});
    all.push_back({tollAt(100, 199)});
    const sim::Game game = gameOf(all);
    for ([[maybe_unused]] auto iteration : state) {
        const std::clock_t start = std::clock();
        if (solveGame(game, [](const GameProgress&) { return true; }).outcome != Outcome::solved)
            return state.SkipWithError("wrong answer");
        state.counters["s"] = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
}

BENCHMARK(solveLongGame)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solveLongLevels)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solvePuzzles)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solveSamples)->Iterations(1)->Unit(benchmark::kSecond);

const bool solverRows = addRows({
    counterAtMost(0.5, "answer a puzzle", "solvePuzzles", "s (median)"),
    counterAtMost(10, "answer a puzzle", "solvePuzzles", "s (slowest)"),
    counterAtMost(10, "solve a sample", "solveSamples", "s (slowest)"),
    counterAtMost(4, "solve a level of 200 moving platforms", "solveLongLevels", "s (slowest)"),
    counterAtMost(10, "solve a game of 200 small levels that needs a coin from each", "solveLongGame", "s"),
});

}  // namespace
}  // namespace ledge::bench
