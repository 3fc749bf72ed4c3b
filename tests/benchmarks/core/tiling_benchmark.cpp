#include "core/common/random.h"
#include "core/tiling/count.h"
#include "core/tiling/reading.h"
#include "core/tiling/solve.h"
#include "tests/benchmarks/stop_latency.h"

#include <benchmark/benchmark.h>

namespace triptych::tiling {
namespace {

/// About 1% holes.
Puzzle scatteredPuzzle(Size size) {
    Random random(1);
    Board board(size);
    while (board.freeArea() > size.area() * 99 / 400 * 4)
        board.setHole(size.cellAt(random.below(size.area())));
    return {board};
}

Size sizeOf(const benchmark::State& state) {
    return {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
}

void tilingSolve(benchmark::State& state) {
    const Puzzle puzzle = scatteredPuzzle(sizeOf(state));
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(solve(puzzle));
}
BENCHMARK(tilingSolve)
    ->Args({10, 20})
    ->Args({40, 50})
    ->Args({100, 100})
    ->Args({256, 256})
    ->Unit(benchmark::kMillisecond);

/// One more hole leaves three cells uncovered.
void tilingPack(benchmark::State& state) {
    Puzzle puzzle = scatteredPuzzle(sizeOf(state));
    puzzle.board.setHole({0, 0});
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(solve(puzzle, {}, {.packs = true}));
}
BENCHMARK(tilingPack)
    ->Args({10, 20})
    ->Args({40, 50})
    ->Args({100, 100})
    ->Args({256, 256})
    ->Unit(benchmark::kMillisecond);

/// The hole that turns a packing into a tiling, which is the edit that changes most.
void tilingPaint(benchmark::State& state) {
    Puzzle puzzle{Board(sizeOf(state), {{1, 1}, {2, 5}, {7, 3}})};
    const Precedent precedent{solve(puzzle, {}, {.packs = true}).pieces, Cell{5, 15}};
    puzzle.board.setHole(*precedent.focus);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(solve(puzzle, {}, {.packs = true, .precedent = precedent}));
}
BENCHMARK(tilingPaint)
    ->Args({10, 20})
    ->Args({40, 50})
    ->Args({100, 100})
    ->Args({256, 256})
    ->Unit(benchmark::kMillisecond);

void tilingCount(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(countTilings({Board({10, static_cast<int>(state.range(0))})}));
}
BENCHMARK(tilingCount)->Arg(6)->Arg(20)->Unit(benchmark::kMillisecond);

void tilingCountDistinct(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(countTilings({}, Which::Distinct));
}
BENCHMARK(tilingCountDistinct)->Unit(benchmark::kMillisecond);

/// So few kinds make the solve last. A narrow board fills the tables of frontier DP, and a wide one the SAT
/// solver.
void tilingStop(benchmark::State& state) {
    const Puzzle puzzle{Board(sizeOf(state)), PieceSet().withAnyNumberOf(readPieceList("IZS").value)};
    test::measureStop(state, std::chrono::seconds(3),
                      [&](const Budget& budget) { return solve(puzzle, budget); });
}
BENCHMARK(tilingStop)
    ->Args({18, 202})
    ->Args({62, 62})
    ->Args({254, 254})
    ->Iterations(4)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// So many holes make the proof last.
void tilingPackStop(benchmark::State& state) {
    Random random(1);
    Puzzle puzzle{Board(sizeOf(state))};
    while (puzzle.board.freeArea() > sizeOf(state).area() * 2 / 3)
        puzzle.board.setHole(sizeOf(state).cellAt(random.below(sizeOf(state).area())));
    test::measureStop(state, std::chrono::seconds(3),
                      [&](const Budget& budget) { return solve(puzzle, budget, {.packs = true}); });
}
BENCHMARK(tilingPackStop)->Args({256, 256})->Iterations(4)->UseManualTime()->Unit(benchmark::kMillisecond);

void tilingCountStop(benchmark::State& state) {
    const Puzzle puzzle = state.range(2) == 0 ? Puzzle{Board(sizeOf(state))} : scatteredPuzzle(sizeOf(state));
    test::measureStop(state, std::chrono::seconds(4),
                      [&](const Budget& budget) { return countTilings(puzzle, Which::All, budget); });
}
BENCHMARK(tilingCountStop)
    ->ArgNames({"width", "height", "holes"})
    ->Args({13, 40, 0})
    ->Args({13, 40, 1})
    ->Iterations(4)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::tiling
