#include "tests/benchmarks/ui/frames.h"
#include "ui/tiling/board_scene.h"

namespace triptych::ui {
namespace {

void paintBoard(benchmark::State& state) {
    const tiling::Puzzle puzzle{
        tiling::Board({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))})};
    const auto scene =
        std::make_shared<BoardScene>(puzzle, std::make_shared<const tiling::Result>(tiling::solve(puzzle)));
    test::measureFrames(state, scene, 1, {scene->steps() - 0.5});
}
BENCHMARK(paintBoard)->Args({10, 20})->Args({50, 40})->Args({256, 256})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ui
