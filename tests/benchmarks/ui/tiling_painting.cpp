#include "tests/benchmarks/ui/frames.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"

namespace triptych::ui {
namespace {

void paintBoard(benchmark::State& state) {
    const tiling::Puzzle puzzle{
        tiling::Board({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))})};
    const tiling::Result result = tiling::solve(puzzle);
    Layers layers = groundLayers({puzzle});
    layers.push_back(piecesLayer(puzzle.board.size(), Looks(), {}, result.pieces));
    test::measureFrames(state, std::make_shared<const BoardScene>(puzzle.board.size(), 0, std::move(layers)),
                        1, {static_cast<double>(result.pieces.size()) - 0.5});
}
BENCHMARK(paintBoard)->Args({10, 20})->Args({50, 40})->Args({256, 256})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ui
