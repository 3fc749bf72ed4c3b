#include "core/common/random.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/solve.h"
#include "tests/benchmarks/stop_latency.h"

#include <benchmark/benchmark.h>

namespace triptych::ghosts {
namespace {

/// A square hall in which about a fifth of the cells are pillars. They never touch, so no ghost is walled
/// off.
House pillaredHall(int side, int ghosts) {
    Random random(1);
    House house{Grid<bool>({side, side})};
    std::vector<Cell> corridors;
    for (int index = 0; index < house.size().area(); ++index) {
        const Cell cell = house.size().cellAt(index);
        house.walls[cell] = cell.x % 2 == 1 && cell.y % 2 == 1 && random.percent(80);
        if (!house.walls[cell])
            corridors.push_back(cell);
    }
    house.ghosts.resize(ghosts);
    for (Cell Ghost::* place : {&Ghost::start, &Ghost::goal}) {
        random.shuffle(corridors);
        for (int ghost = 0; ghost < ghosts; ++ghost)
            house.ghosts[ghost].*place = corridors[ghost];
    }
    return house;
}

House hallOf(const benchmark::State& state) {
    return pillaredHall(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
}

void ghostsContestHouses(benchmark::State& state) {
    std::vector<House> houses;
    for (std::uint64_t seed = 0; std::ssize(houses) < state.range(0); ++seed)
        houses.push_back(generateHouse({.difficulty = Difficulty::Hard, .seed = seed}).value());
    for ([[maybe_unused]] auto iteration : state)
        for (const House& house : houses)
            benchmark::DoNotOptimize(solve(house));
}
BENCHMARK(ghostsContestHouses)->ArgName("houses")->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

void ghostsCrowd(benchmark::State& state) {
    const House house = hallOf(state);
    for ([[maybe_unused]] auto iteration : state) {
        const Solution solution = solve(house, Budget{}.within(Budget::Seconds(60)));
        state.counters["lower_bound"] = solution.lowerBound;
        state.counters["steps"] = solution.plan.steps();
    }
}
BENCHMARK(ghostsCrowd)
    ->ArgNames({"side", "ghosts"})
    ->Args({32, 100})
    ->Args({32, 400})
    ->Args({101, 1000})
    ->Args({maxHouseSide, maxGhosts})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void ghostsReadMovingAi(benchmark::State& state) {
    const House house = hallOf(state);
    const std::string map = writeMap(house);
    const std::string scenario = writeScenario(house, "hall.map");
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(readScenario(scenario, readMap(map)));
}
BENCHMARK(ghostsReadMovingAi)
    ->ArgNames({"side", "ghosts"})
    ->Args({101, 500})
    ->Args({320, 5000})
    ->Unit(benchmark::kMillisecond);

/// The hall of 1,000 is solved in about this time, so its Stops also meet the last tidying and check.
void ghostsStop(benchmark::State& state) {
    const House house = hallOf(state);
    test::measureStop(state, std::chrono::milliseconds(state.range(2)),
                      [&](const Budget& budget) { return solve(house, budget); });
}
BENCHMARK(ghostsStop)
    ->ArgNames({"side", "ghosts", "latest_ms"})
    ->Args({7, 40, 1000})
    ->Args({81, 1000, 500})
    ->Args({101, 4000, 3000})
    ->Args({maxHouseSide, maxGhosts, 3000})
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ghosts
