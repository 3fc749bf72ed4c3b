#include "ui/tiling/why/race.h"

#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/widgets/side_by_side.h"

#include <cmath>

namespace triptych::ui {
namespace {

class RunnerScene : public BoardScene {
public:
    RunnerScene(const std::shared_ptr<const Race>& race, int runner)
        : BoardScene(race->puzzle.board.size(), 0, {runnerLayer(race, runner)}), steps_(race->steps()) {}

    QRect bounds(double time) const override { return grid(time); }
    QString caption(int step) const override { return tr("Step %L1 of %L2").arg(step).arg(steps_); }

private:
    static Layer runnerLayer(const std::shared_ptr<const Race>& race, int runner) {
        const Size size = race->puzzle.board.size();
        const Looks looks(race->puzzle.set);
        const Layers ground{boardLayer(race->puzzle.board), piecesLayer(size, looks, race->puzzle.pins, {})};
        return {[race, runner, size, looks, ground](QPainter& painter, const Viewport& view, double time) {
            const tiling::Backtracking& record = race->runners[runner];
            const auto index = static_cast<int>(std::ceil(time));
            const tiling::SearchStep& step = record.steps[index];
            // A piece that is lifted goes the way that it came.
            const tiling::Pieces pieces = record.piecesAt(step.isLifted ? index - 1 : index);
            const double left = index - time;
            Layers layers = ground;
            layers.push_back(piecesLayer(size, looks, {}, pieces));
            if (step.next)
                layers.push_back(
                    blameLayer(size, {*step.next}, step.choices == 0 ? &Theme::danger : &Theme::accent));
            paintLayers(layers, painter, view,
                        static_cast<double>(pieces.size()) - (step.isLifted ? 1 - left : left));
        }};
    }

    int steps_;
};

Panel panelOfRunner(const std::shared_ptr<const Race>& race, int runner) {
    return {std::make_shared<const RunnerScene>(race, runner),
            static_cast<int>(race->runners[runner].steps.size()) - 1, Race::nameOfRunner(runner),
            [race, runner](int index) {
                const tiling::SearchStep& step = race->runners[runner].steps[index];
                return (step.next ? tr("dead ends: %L1") : tr("done, dead ends: %L1")).arg(step.deadEnds);
            }};
}

} // namespace

Race Race::run(const tiling::Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
    constexpr int mostSteps = 5'000;
    return {puzzle,
            {backtrack(puzzle, tiling::Branching::FirstEmptyCell, seed, mostSteps, budget),
             backtrack(puzzle, tiling::Branching::MostConstrainedCell, seed, mostSteps, budget)}};
}

QString Race::nameOfRunner(int runner) {
    return runner == 0 ? tr("First empty cell") : tr("Most constrained cell");
}

std::vector<Legend::Item> Race::legend() {
    return {Legend::swatch(tr("the cell to cover next"), &Theme::accent),
            Legend::swatch(tr("no piece is left to try there"), &Theme::danger)};
}

int Race::steps() const {
    return static_cast<int>(std::max(runners[0].steps.size(), runners[1].steps.size())) - 1;
}

std::shared_ptr<const Scene> sceneOfRace(const std::shared_ptr<const Race>& race) {
    return std::make_shared<const SideBySide>(panelOfRunner(race, 0), panelOfRunner(race, 1));
}

} // namespace triptych::ui
