#include "tests/benchmarks/ui/frames.h"
#include "ui/tree/tree_scene.h"

namespace triptych::ui {
namespace {

/// The season, the colouring, and the zoom from Fit.
void paintTree(benchmark::State& state) {
    static const tree::Tree grown = tree::grow({1}, 1000).tree;
    static const auto ledger = std::make_shared<const tree::Ledger>(*tree::ledgerAt(grown.history(), 1000));
    const TreeLook look{static_cast<Colouring>(state.range(1)), true, true, Cell{0, 90}, ledger};
    const auto season = static_cast<double>(state.range(0));
    const auto scene = std::make_shared<TreeScene>(
        season == 1000 ? grown : tree::grow({1}, static_cast<int>(season)).tree, look);
    test::measureFrames(state, scene, static_cast<double>(state.range(2)), {season, season - 1});
}
BENCHMARK(paintTree)
    ->ArgNames({"season", "colouring", "zoom"})
    ->Args({100, 0, 1})
    ->ArgsProduct({{1000}, {0, 1, 2}, {1, 2, 4, 10, 11, 30, 80, 90, 210}})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ui
