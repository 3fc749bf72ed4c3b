#include "ui/tiling/why/race.h"

#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/piece_art.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui {
namespace {

class RaceScene : public Scene {
public:
    explicit RaceScene(const std::shared_ptr<const Race>& race)
        : Scene({runnerLayer(race, 0), runnerLayer(race, 1)}), size_(race->puzzle.board.size()),
          steps_(race->steps()) {}

    QRect bounds(double) const override {
        return {0, -headroom(size_), offsetOf(size_) + size_.width, size_.height + headroom(size_)};
    }
    bool glides() const override { return true; }
    QString caption(int step) const override { return Race::tr("Step %L1 of %L2").arg(step).arg(steps_); }
    QString describe(Cell, double) const override { return {}; }

private:
    static int headroom(Size size) { return 1 + std::max(size.height, size.width) / 11; }
    static int offsetOf(Size size) { return size.width + 1 + size.width / 8; }

    static Layer runnerLayer(const std::shared_ptr<const Race>& race, int runner) {
        const Size size = race->puzzle.board.size();
        const Looks looks(race->puzzle.set);
        const Layers ground{boardLayer(race->puzzle.board), piecesLayer(size, looks, race->puzzle.pins, {})};
        return {[race, runner, size, looks, ground](QPainter& painter, const Viewport& whole, double time) {
            Viewport view = whole;
            view.origin.rx() += runner * offsetOf(size) * view.cell.width();
            const tiling::Backtracking& record = race->runners[runner];
            time = std::min(time, static_cast<double>(record.steps.size() - 1));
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
            paintTitle(painter, view, size, runner, step);
        }};
    }

    static void paintTitle(QPainter& painter, const Viewport& view, Size size, int runner,
                           const tiling::SearchStep& step) {
        const QRectF room =
            view.rectOf(QRect(0, -headroom(size), size.width, headroom(size))).translated(0, -4);
        QFont font = painter.font();
        font.setPixelSize(qBound(10, qRound(std::min(room.height() / 3, room.width() / 13)), 18));
        painter.setFont(font);
        painter.setPen(step.next ? view.theme.mutedText : view.theme.success);
        constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip;
        painter.drawText(
            room, flags,
            (step.next ? Race::tr("dead ends: %L1") : Race::tr("done, dead ends: %L1")).arg(step.deadEnds));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(view.theme.text);
        painter.drawText(room.translated(0, -1.3 * font.pixelSize()), flags, Race::nameOfRunner(runner));
    }

    Size size_;
    int steps_;
};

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
    return std::make_shared<const RaceScene>(race);
}

} // namespace triptych::ui
