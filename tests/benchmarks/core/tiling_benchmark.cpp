#include "core/common/random.h"
#include "core/tiling/count.h"
#include "core/tiling/solve.h"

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

void tilingSolve(benchmark::State& state) {
    const Puzzle puzzle =
        scatteredPuzzle({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))});
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(solve(puzzle));
}
BENCHMARK(tilingSolve)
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

/// The time from a stop, the given milliseconds into a hard solve, to the result.
void tilingStop(benchmark::State& state) {
    Puzzle puzzle = scatteredPuzzle({maxBoardSide, maxBoardSide});
    puzzle.kinds = {Kind::T, Kind::Z, Kind::S};
    for ([[maybe_unused]] const auto round : state) {
        const Budget budget = Budget{}.within(std::chrono::milliseconds(state.range(0)));
        if (isProved(solve(puzzle, budget).status))
            state.SkipWithError("the solve ended before the stop");
        state.SetIterationTime(Budget::Seconds(Budget::Clock::now() - budget.deadline).count());
    }
}
BENCHMARK(tilingStop)->Arg(5)->Arg(300)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::tiling
