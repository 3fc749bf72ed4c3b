#include "core/tiling/count.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/solve.h"
#include "tests/benchmarks/stop_latency.h"

#include <benchmark/benchmark.h>

namespace triptych::tiling {
namespace {

Puzzle rectangleFor(std::string_view set, const benchmark::State& state) {
    return {Board({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}),
            setNamed(set).value()};
}

void setsCountDistinct(benchmark::State& state) {
    const Puzzle puzzle = rectangleFor("pentominoes", state);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(countTilings(puzzle, Which::Distinct));
}
BENCHMARK(setsCountDistinct)->Args({10, 6})->Args({12, 5})->UseRealTime()->Unit(benchmark::kMillisecond);

void setsSolveHexominoes(benchmark::State& state) {
    Puzzle puzzle = rectangleFor("hexominoes", state);
    for (int hole = 0; hole < 15; ++hole)
        puzzle.board.setHole({5 + hole % 5, 6 + hole / 5});
    for (std::uint64_t seed = 0; [[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(solve(puzzle, {}, {.seed = seed++}));
}
BENCHMARK(setsSolveHexominoes)->Args({15, 15})->Iterations(20)->Unit(benchmark::kMillisecond);

void setsCountStop(benchmark::State& state) {
    const Puzzle puzzle = rectangleFor("trominoes", state);
    test::measureStop(state, std::chrono::seconds(3),
                      [&](const Budget& budget) { return countTilings(puzzle, Which::All, budget); });
}
BENCHMARK(setsCountStop)->Args({30, 30})->Iterations(4)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::tiling
