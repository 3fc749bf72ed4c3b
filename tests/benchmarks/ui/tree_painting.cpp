#include "tests/benchmarks/ui/frames.h"
#include "ui/tree/tree_scene.h"

namespace triptych::ui {
namespace {

/// The season; the colouring, or 3 for the drawing; and the zoom from Fit. Every frame is of a new season.
void paintTree(benchmark::State& state) {
    constexpr int drawing = 3;
    static const Specimen old(tree::grow({1}, 1000).tree);
    static const auto accounts =
        std::make_shared<const tree::FoodAccounts>(*tree::foodAccountsAt(old.history(), 1000));
    const TreeLook look{static_cast<Colouring>(state.range(1) % drawing),
                        true,
                        true,
                        Cell{0, 90},
                        accounts,
                        state.range(1) == drawing};
    const auto season = static_cast<int>(state.range(0));
    std::vector<double> times;
    for (int back = 20; back > 0; --back)
        times.push_back(season - back + 0.5);
    test::measureFrames(
        state,
        std::make_shared<TreeScene>(season == 1000 ? old : Specimen(tree::grow({1}, season).tree), look),
        static_cast<double>(state.range(2)), times);
}
BENCHMARK(paintTree)
    ->ArgNames({"season", "look", "zoom"})
    ->ArgsProduct({{100}, {0, 3}, {1}})
    ->ArgsProduct({{1000}, {0, 1, 2, 3}, {1, 2, 4, 10, 11, 30, 80, 210}})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ui
