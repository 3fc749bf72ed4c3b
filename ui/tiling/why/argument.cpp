#include "ui/tiling/why/argument.h"

#include "core/common/sorting.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/why/arguer.h"
#include "ui/widgets/overview_chart.h"

namespace triptych::ui {

namespace {

class ArgumentScene : public BoardScene {
public:
    ArgumentScene(const Argument& argument, Size size, Layers layers)
        : BoardScene(size, 0, std::move(layers)), title_(argument.title), steps_(argument.steps),
          closeUp_(argument.closeUp) {
        setKeySteps(argument.keySteps);
        for (const Chart& chart : argument.charts)
            addChart(chart);
    }

    QRect bounds(double time) const override { return closeUp_.value_or(BoardScene::bounds(time)); }
    bool isCloseUp() const override { return closeUp_.has_value(); }
    QString caption(int step) const override { return steps_.value(step, title_); }

private:
    QString title_;
    QStringList steps_;
    std::optional<QRect> closeUp_;
};

} // namespace

std::shared_ptr<const Scene> sceneOf(const Argument& argument, const tiling::SavedBoard& board) {
    const Size size = board.puzzle.board.size();
    Layers layers = groundLayers(board);
    layers.insert(layers.end(), argument.layers.begin(), argument.layers.end());
    // The rulers would be out of a close-up, and too small in its overview.
    if (argument.closeUp)
        layers.erase(layers.begin());
    const auto scene = std::make_shared<ArgumentScene>(argument, size, layers);
    if (argument.closeUp)
        scene->addChart(
            overviewChart(tr("The whole board"),
                          {layers, cellsOf(size), [part = *argument.closeUp](double) { return part; }}));
    return scene;
}

std::vector<Argument> argumentsFor(const tiling::Puzzle& puzzle, const tiling::Result& answer,
                                   const Evidence& evidence) {
    std::vector<Argument> list = Arguer(puzzle, answer, evidence).all();
    sortFew(list, [](const Argument& argument) { return !argument.isDecisive; });
    return list;
}

std::vector<Argument> Arguer::all() const {
    std::vector<Argument> list;
    if (answer_.status == Status::Optimal && puzzle_.isBalanced() && puzzle_.set.mostArea() != 0)
        list.push_back(fewest());
    if (!puzzle_.set.isUnlimited() || restsOn<tiling::WrongArea>())
        list.push_back(area());
    if (!puzzle_.isFitting())
        list.insert(list.end(), {regions(), chessboard()});
    if (const auto& proof = evidence_.why.cases;
        proof && (proof->cases.front().region.empty() || restsOn<tiling::ProofByCases>()))
        list.push_back(byCases());
    if (!evidence_.why.imbalances.all.empty()) {
        list.insert(list.begin(), imbalances());
        for (auto other = list.begin() + 1; list.front().isDecisive && other != list.end(); ++other)
            other->isDecisive = false;
    }
    if (std::ranges::none_of(list, &Argument::isDecisive) && answer_.status != Status::Unknown &&
        evidence_.why.imbalances.all.empty())
        list.push_back(solversReason());
    return list;
}

Layer Arguer::withPins(const tiling::Pieces& laid, std::optional<int> pickedOut) const {
    return piecesLayer(size_, looks_, puzzle_.pins, laid, pickedOut);
}

tiling::Pieces Arguer::laidPieces() const {
    return piecesBesidePins(puzzle_, answer_.pieces);
}

BarList::Bar Arguer::bar(const QString& label, int value, int longest, QList<QColor> colours) {
    return {label, value / std::max(1.0, static_cast<double>(longest)), QString("%L1").arg(value),
            std::move(colours)};
}

} // namespace triptych::ui
