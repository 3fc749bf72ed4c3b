#include "core/tree/food_accounts.h"
#include "core/tree/tree.h"
#include "tests/benchmarks/stop_latency.h"

namespace triptych::tree {
namespace {

void treeGrow(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        const Tree tree = grow({1}, static_cast<int>(state.range())).tree;
        state.counters["cells"] = tree.history().censuses.back().births;
    }
}
BENCHMARK(treeGrow)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime();

void treeFoodAccounts(benchmark::State& state) {
    const int season = static_cast<int>(state.range());
    const Tree tree = grow({1}, season).tree;
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(foodAccountsAt(tree.history(), season));
}
BENCHMARK(treeFoodAccounts)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

void treeStop(benchmark::State& state) {
    test::measureStop(state, std::chrono::milliseconds(250),
                      [](const Budget& budget) { return grow({1}, maxSeason, budget); });
}
BENCHMARK(treeStop)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::tree
