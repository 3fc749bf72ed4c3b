#include "ui/tiling/why/argument.h"

#include "core/common/sorting.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/why/arguer.h"

namespace triptych::ui {

Evidence evidenceOf(const tiling::Puzzle& puzzle, const Budget& budget) {
    const bool canForce = puzzle.set.isTheSeven() && !puzzle.isFitting();
    return {sealedRegionsOf(puzzle), canForce ? std::optional(forcedPieces(puzzle, budget)) : std::nullopt};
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
    if (evidence_.chain)
        list.push_back(forcedPieces());
    if (std::ranges::none_of(list, &Argument::isDecisive) && answer_.status != Status::Unknown)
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
