#include "ui/tiling/board_layers.h"
#include "ui/tiling/why/arguer.h"
#include "ui/tiling/why/argument_layers.h"

namespace triptych::ui {

QString Arguer::wordsOfContradiction() const {
    const tiling::Fact& contradiction = *evidence_.chain->contradiction;
    const auto* stranded = std::get_if<tiling::StrandedCell>(&contradiction);
    if (!stranded)
        return wordsOf(contradiction);
    return tr("Every piece that fits over (%1,%2) strands a cell beside it.")
        .arg(stranded->cell.x)
        .arg(stranded->cell.y);
}

Argument Arguer::forcedPieces() const {
    const tiling::ForcedChain& chain = *evidence_.chain;
    const auto* unfillable = std::get_if<tiling::UnfillableRegion>(&answer_.fact);
    const bool isLocal = restsOn<tiling::UnreachableCell, tiling::BadPatch, tiling::StrandedCell,
                                 tiling::UntileableRegion>() ||
                         (unfillable && !unfillable->isSealed);
    const bool isStuck = chain.contradiction.has_value();
    Argument argument{isStuck && chain.steps.empty() ? tr("A cell that cannot be covered")
                                                     : tr("Forced pieces"),
                      isStuck && isLocal};
    argument.text =
        isStuck && chain.steps.empty() ? wordsOfContradiction()
        : isStuck
            ? tr("Where only one piece can cover a cell, it must lie there. These lead to a contradiction.")
        : chain.steps.empty()
            ? tr("No piece is forced at first sight: every cell can be covered in two ways or more.")
            : tr("Where only one piece can cover a cell, it must lie there. These lead to no contradiction "
                 "at first sight.");

    tiling::Pieces pieces;
    std::vector<Cell> cells;
    for (const auto& [cell, piece, stranding] : chain.steps) {
        pieces.push_back(piece);
        cells.push_back(cell);
        argument.steps << (stranding == 0 ? tr("Only this %3 fits over (%1,%2).")
                                          : tr("Any piece over (%1,%2) but this %3 would strand a cell."))
                              .arg(cell.x)
                              .arg(cell.y)
                              .arg(looks_.nameOf(piece.kind));
    }
    argument.layers = {withPins(pieces), forcingCellsLayer(cells)};
    argument.legend = {{tr("the cell that forces a piece"), paintForcingRing, 1.2}};
    if (!pieces.empty())
        argument.steps.prepend(tr("Nothing is laid yet."));
    if (!isStuck)
        return argument;
    if (!pieces.empty())
        argument.steps << wordsOfContradiction();
    const int shownFrom = pieces.empty() ? 0 : static_cast<int>(pieces.size()) + 1;
    argument.layers.push_back(
        fromStep(shownFrom, blameLayer(size_, reasonFor(*chain.contradiction, puzzle_.set).cells)));
    argument.legend.push_back(Legend::swatch(tr("cannot be covered"), &Theme::danger));
    return argument;
}

std::optional<tiling::Proof> Arguer::proofOf(const tiling::Fact& fact) {
    return std::visit(
        [](const auto& found) -> std::optional<tiling::Proof> {
            if constexpr (requires { found.proof; })
                return found.proof;
            return std::nullopt;
        },
        fact);
}

QString Arguer::howItWasProved(tiling::Proof proof) {
    switch (proof) {
    case tiling::Proof::Counting:
        return tr("The proof counts the colours, and the cells that each kind can reach.");
    case tiling::Proof::Stripes:
        return tr("L and J cover an odd number of dark stripes' cells, and I, O, Z and S an even number. "
                  "Without Ts, "
                  "that fixes whether the Ls and Js together are odd.");
    case tiling::Proof::Colouring:
        return tr("The proof is a colouring with many colours, found by solving equations. It is not drawn.");
    case tiling::Proof::Lp:
        return tr("The proof weighs each cell and each kind, and holds even for fractions of pieces. It is "
                  "not drawn.");
    case tiling::Proof::Elimination:
        return tr("The proof rules out placements one by one and counts the rest. It is not drawn.");
    case tiling::Proof::Search: break;
    }
    return tr("Only a complete search proves it: no short argument was found.");
}

Argument Arguer::solversReason() const {
    const auto proof = restsOn<tiling::StripeMismatch>() ? tiling::Proof::Stripes
                       : restsOn<tiling::StrandedCell, tiling::UnfillableRegion>()
                           ? tiling::Proof::Elimination
                           : proofOf(answer_.fact);
    const QString title = proof == tiling::Proof::Stripes      ? tr("Stripes")
                          : restsOn<tiling::WithinCounts>()    ? tr("A solution")
                          : restsOn<tiling::HomelessKind>()    ? tr("A piece that fits nowhere")
                          : restsOn<tiling::UnreachableCell>() ? tr("A cell that cannot be covered")
                                                               : tr("The solver's reason");
    Argument argument{title, true};
    argument.text =
        proof ? howItWasProved(*proof)
        : restsOn<tiling::BadPatch>()
            ? tr("Only a search of the marked cells proves it, with pieces free to reach out of them.")
        : restsOn<tiling::WithinCounts>()
            ? tr("These pieces are not balanced, so any solution within their counts is as good as can be.")
            : wordsOf(answer_.fact);
    if (proof == tiling::Proof::Stripes)
        argument.layers = {colouringLayer(puzzle_.board, [](Cell cell) { return cell.x % 2 == 0; }),
                           withPins()};
    else
        argument.layers = {atTheEnd(withPins(answer_.packing ? tiling::Pieces() : laidPieces()))};
    if (answer_.status == Status::Impossible && !answer_.reason.cells.empty()) {
        argument.layers.push_back(blameLayer(size_, answer_.reason.cells));
        argument.legend = {Legend::swatch(tr("cannot be covered"), &Theme::danger)};
    }
    return argument;
}

} // namespace triptych::ui
