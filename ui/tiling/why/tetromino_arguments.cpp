#include "core/tiling/wording.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/piece_art.h"
#include "ui/tiling/why/argument_layers.h"
#include "ui/tiling/why/argument_parts.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::ui {
namespace {

template <typename... Kinds>
bool isAnyOf(const tiling::Fact& fact) {
    return (std::holds_alternative<Kinds>(fact) || ...);
}

std::optional<tiling::Proof> proofOf(const tiling::Fact& fact) {
    return std::visit(
        [](const auto& found) -> std::optional<tiling::Proof> {
            if constexpr (requires { found.proof; })
                return found.proof;
            return std::nullopt;
        },
        fact);
}

bool isAboutChessboard(const tiling::Fact& fact) {
    return isAnyOf<tiling::ColourSurplus, tiling::WrongTs, tiling::ParityOfTs, tiling::ForcedTs>(fact);
}

QString wordsOfFact(const tiling::Fact& fact) {
    return QString::fromStdString(tiling::reasonFor(fact).text);
}

class Arguer {
    Q_DECLARE_TR_FUNCTIONS(Arguer)

public:
    Arguer(const tiling::Puzzle& puzzle, const tiling::Cover& answer, const Evidence& evidence)
        : puzzle_(puzzle), answer_(answer), regions_(evidence.regions), chain_(evidence.chain),
          size_(puzzle.board.size()) {}

    std::vector<Argument> all() const {
        std::vector<Argument> list;
        if (answer_.status == Status::Optimal && !puzzle_.exactly && puzzle_.kinds != tiling::KindSet{})
            list.push_back(fewest());
        list.insert(list.end(), {regions(), chessboard(), forcedPieces()});
        if (std::ranges::none_of(list, &Argument::isDecisive) && answer_.status != Status::Unknown)
            list.push_back(solversReason());
        return list;
    }

private:
    static constexpr std::size_t mostBars = 5;

    Layer tetrominoesLayer(const std::vector<tiling::Piece>& laid,
                           std::optional<tiling::Kind> pickedOut = {}) const {
        return piecesLayer(size_, Looks(), tiling::sets::tilesOf(puzzle_.pins), tiling::sets::tilesOf(laid),
                           pickedOut ? std::optional(static_cast<int>(*pickedOut)) : std::nullopt);
    }
    std::vector<tiling::Piece> laidPieces() const {
        return tiling::sets::piecesOf(
            piecesBesidePins(tiling::sets::asSetPuzzle(puzzle_), tiling::sets::tilesOf(answer_.tiling)));
    }
    Layer pinsLayer() const { return tetrominoesLayer({}); }
    bool hasOddRegion() const { return std::ranges::any_of(regions_, isOdd); }
    static bool isOdd(const tiling::SealedRegion& region) { return region.cells.size() % 4 != 0; }

    Argument regions() const {
        const auto* odd = std::get_if<tiling::OddRegion>(&answer_.fact);
        Argument argument{tr("Sealed regions"), odd && odd->isSealed};
        argument.text =
            tr("No piece crosses a hole or a pin, so each region is tiled by itself, four cells at a time.") +
            ' ' +
            (hasOddRegion() ? tr("Each red one has cells left over.")
                            : tr("Here every area is a multiple of 4."));
        std::vector<tiling::SealedRegion> listed;
        std::ranges::copy_if(regions_, std::back_inserter(listed), isOdd);
        std::ranges::remove_copy_if(regions_, std::back_inserter(listed), isOdd);
        for (const tiling::SealedRegion& region :
             std::span(listed).first(std::min(listed.size(), mostBars))) {
            const auto area = static_cast<int>(region.cells.size());
            const Cell first = region.cells.front();
            argument.bars.push_back(
                figureBar(tr("At (%1,%2)").arg(first.x).arg(first.y), area,
                          static_cast<int>(regions_.back().cells.size()),
                          {isOdd(region) ? Theme::current().danger : Theme::current().success}));
            argument.bars.back().value = isOdd(region) ? QString("4×%1 + %2").arg(area / 4).arg(area % 4)
                                                       : QString("4×%1").arg(area / 4);
        }
        argument.layers = regionLayers(pinsLayer(), size_, listed, isOdd);
        argument.legend = {Legend::swatch(tr("a multiple of 4"), &Theme::success),
                           Legend::swatch(tr("cells left over"), &Theme::danger)};
        return argument;
    }

    Argument chessboard() const {
        Argument argument{tr("The chessboard"), isAboutChessboard(answer_.fact)};
        auto [dark, light] = chequersOf(regions_);
        int ts = 0;
        std::vector<Tag> tags;
        for (const tiling::SealedRegion& region : regions_) {
            ts += region.leastTs();
            if (regions_.size() > 1 && region.black != region.white && tags.size() < mostTags)
                tags.push_back({middleOf(region.cells),
                                QString("%1 : %2").arg(region.black).arg(region.white), &Theme::accent});
        }
        const int longest = std::max(dark, light);
        argument.bars = chequerBars(dark, light);
        if (!hasOddRegion())
            argument.bars.push_back(figureBar(tr("Ts forced"), ts, longest, {colourOf(tiling::Kind::T)}));
        argument.text = tr("A T covers three cells of one colour and one of the other. Every other piece "
                           "covers two of each.") +
                        ' ' + whatColoursForce(ts);

        std::vector<tiling::Piece> laidTs = laidPieces();
        std::erase_if(laidTs, [](const tiling::Piece& piece) { return piece.kind != tiling::Kind::T; });
        if (!laidTs.empty())
            argument.steps << tr("Left to cover: %L1 dark and %L2 light.").arg(dark).arg(light);
        for (const tiling::Piece& piece : laidTs) {
            for (const Cell cell : piece.cells)
                --(isDarkChequer(cell) ? dark : light);
            argument.steps << (&piece == &laidTs.back() ? tr("With all Ts of the best tiling, %L1 dark and "
                                                             "%L2 light are left for the others.")
                                                        : tr("Left to cover: %L1 dark and %L2 light."))
                                  .arg(dark)
                                  .arg(light);
        }
        argument.layers = {colouringLayer(puzzle_.board, isDarkChequer), tetrominoesLayer(laidTs),
                           chequerDotsLayer(laidTs)};
        if (isAnyOf<tiling::ColourSurplus>(answer_.fact))
            argument.layers.push_back(blameLayer(size_, answer_.reason.cells));
        argument.layers.push_back(tagsLayer(tags));
        argument.legend = {darkChequerLegend()};
        if (!tags.empty())
            argument.legend.push_back(Legend::swatch(tr("a region's dark : light"), &Theme::accent));
        return argument;
    }

    QString whatColoursForce(int ts) const {
        if (hasOddRegion())
            return tr("That says more once every region's area is a multiple of 4.");
        const QString forced = ts == 0 ? tr("The colours balance, so Ts come in pairs.")
                                       : tr("Each region's surplus takes one T for every two cells: %L1 in "
                                            "all, and any more come in pairs.")
                                             .arg(ts);
        return tiling::countsOf(puzzle_.pins)[tiling::Kind::T] > 0
                   ? forced + ' ' + tr("Pinned Ts come on top.")
                   : forced;
    }

    QString wordsOfContradiction() const {
        const auto* stranded = std::get_if<tiling::StrandedCell>(&*chain_.contradiction);
        if (!stranded)
            return wordsOfFact(*chain_.contradiction);
        return tr("Every piece that fits over (%1,%2) strands a cell beside it.")
            .arg(stranded->cell.x)
            .arg(stranded->cell.y);
    }

    Argument forcedPieces() const {
        const bool isLocal = isAnyOf<tiling::UnreachableCell, tiling::BadPatch, tiling::StrandedCell,
                                     tiling::UntileableRegion>(answer_.fact);
        const auto* odd = std::get_if<tiling::OddRegion>(&answer_.fact);
        const bool isStuck = chain_.contradiction.has_value();
        Argument argument{isStuck && chain_.steps.empty() ? tr("A cell that cannot be covered")
                                                          : tr("Forced pieces"),
                          isStuck && (isLocal || (odd && !odd->isSealed))};
        argument.text =
            isStuck && chain_.steps.empty() ? wordsOfContradiction()
            : isStuck ? tr("Where only one piece can cover a cell, it must lie there. These lead to a "
                           "contradiction.")
            : chain_.steps.empty()
                ? tr("No piece is forced at first sight: every cell can be covered in two ways or more.")
                : tr("Where only one piece can cover a cell, it must lie there. These lead to no "
                     "contradiction at first sight.");
        std::vector<tiling::Piece> pieces;
        std::vector<Cell> cells;
        for (const auto& [cell, piece, stranding] : chain_.steps) {
            pieces.push_back(piece);
            cells.push_back(cell);
            argument.steps << (stranding == 0 ? tr("Only this %1 fits over (%2,%3).")
                                              : tr("Any piece over (%2,%3) but this %1 would strand a cell."))
                                  .arg(QChar(tiling::letterOf(piece.kind)))
                                  .arg(cell.x)
                                  .arg(cell.y);
        }
        argument.layers = {tetrominoesLayer(pieces), forcingCellsLayer(cells)};
        argument.legend = {{tr("the cell that forces a piece"), paintForcingRing, 1.2}};
        if (!pieces.empty())
            argument.steps.prepend(tr("Nothing is laid yet."));
        if (!isStuck)
            return argument;
        if (!pieces.empty())
            argument.steps << wordsOfContradiction();
        const int shownFrom = pieces.empty() ? 0 : static_cast<int>(pieces.size()) + 1;
        argument.layers.push_back(
            fromStep(shownFrom, blameLayer(size_, tiling::reasonFor(*chain_.contradiction).cells)));
        argument.legend.push_back(Legend::swatch(tr("cannot be covered"), &Theme::danger));
        return argument;
    }

    Argument fewest() const {
        const tiling::Fact& fact = answer_.fewestFact;
        const int higher = answer_.bestPossibleFewest + 1;
        const auto kinds = static_cast<int>(
            std::ranges::count_if(tiling::allKinds, [&](auto kind) { return puzzle_.kinds.contains(kind); }));
        const auto pieces = static_cast<int>(answer_.tiling.size());
        const int longest = std::max(pieces, higher * kinds);
        Argument argument{tr("Why not %L1 of each?").arg(higher),
                          !isAboutChessboard(answer_.fact) && !proofOf(answer_.fact)};
        argument.bars = {figureBar(tr("Pieces that fit"), pieces, longest, {Theme::current().accent}),
                         figureBar(tr("%L1 of each").arg(higher), higher * kinds, longest)};
        argument.text =
            higher * kinds > pieces
                ? tr("That would take %L1 pieces, and the board holds %L2.").arg(higher * kinds).arg(pieces)
            : proofOf(fact)
                ? tr("The board holds enough pieces for that.") + ' ' + howItWasProved(*proofOf(fact))
                : tr("That would take %L1 of the board's pieces.").arg(higher * kinds) + ' ' +
                      wordsOfFact(fact);

        std::optional<tiling::Kind> blamed;
        const auto blame = [&](tiling::Kind kind, const QString& label, int count) {
            blamed = kind;
            argument.bars.push_back(
                figureBar(label.arg(QChar(tiling::letterOf(kind))), count, longest, {colourOf(kind)}));
        };
        if (const auto* scarce = std::get_if<tiling::ScarceKind>(&fact))
            blame(scarce->kind, tr("%1s at most"), scarce->most);
        else if (const auto* forced = std::get_if<tiling::ForcedKind>(&fact))
            blame(forced->kind, tr("%1s at least"), forced->least);
        else if (const auto* ts = std::get_if<tiling::ForcedTs>(&fact))
            blame(tiling::Kind::T, tr("%1s at least"), ts->least);
        else if (isAboutChessboard(fact))
            blamed = tiling::Kind::T;
        argument.layers = {atTheEnd(tetrominoesLayer(laidPieces(), blamed))};
        if (blamed)
            argument.legend = {Legend::swatch(tr("the kind that sets the limit"),
                                              [kind = *blamed](const Theme&) { return colourOf(kind); })};
        return argument;
    }

    static QString howItWasProved(tiling::Proof proof) {
        switch (proof) {
        case tiling::Proof::Counting:
            return tr("The proof counts the colours, and the cells that each kind can reach.");
        case tiling::Proof::Stripes:
            return tr("L and J cover an odd number of dark stripes' cells, and I, O, Z and S an even number. "
                      "Without Ts, "
                      "that fixes whether the Ls and Js together are odd.");
        case tiling::Proof::Colouring:
            return tr(
                "The proof is a colouring with many colours, found by solving equations. It is not drawn.");
        case tiling::Proof::Fractions:
            return tr("The proof weighs each cell and each kind, and holds even for fractions of pieces. It "
                      "is not drawn.");
        case tiling::Proof::Elimination:
            return tr("The proof rules out placements one by one and counts the rest. It is not drawn.");
        case tiling::Proof::Search: break;
        }
        return tr("Only a complete search proves it: no short argument was found.");
    }

    Argument solversReason() const {
        const tiling::Fact& fact = answer_.fact;
        const auto proof = isAnyOf<tiling::StripeMismatch>(fact) ? tiling::Proof::Stripes
                           : isAnyOf<tiling::StrandedCell, tiling::OddRegion>(fact)
                               ? tiling::Proof::Elimination
                               : proofOf(fact);
        Argument argument{proof == tiling::Proof::Stripes ? tr("Stripes") : tr("The solver's reason"), true};
        argument.text =
            proof ? howItWasProved(*proof)
            : isAnyOf<tiling::BadPatch>(fact)
                ? tr("Only a search of the marked cells proves it, with pieces free to reach out of them.")
                : wordsOfFact(fact);
        if (proof == tiling::Proof::Stripes)
            argument.layers = {colouringLayer(puzzle_.board, [](Cell cell) { return cell.x % 2 == 0; }),
                               pinsLayer()};
        else
            argument.layers = {atTheEnd(tetrominoesLayer(laidPieces()))};
        if (answer_.status == Status::Impossible && !answer_.reason.cells.empty()) {
            argument.layers.push_back(blameLayer(size_, answer_.reason.cells));
            argument.legend = {Legend::swatch(tr("cannot be covered"), &Theme::danger)};
        }
        return argument;
    }

    const tiling::Puzzle& puzzle_;
    const tiling::Cover& answer_;
    const std::vector<tiling::SealedRegion>& regions_;
    const tiling::ForcedChain& chain_;
    Size size_;
};

} // namespace

std::vector<Argument> argumentsWithTetrominoes(const tiling::Puzzle& puzzle, const tiling::Answer& answer,
                                               const Evidence& evidence) {
    return Arguer(puzzle, answer, evidence).all();
}

} // namespace triptych::ui
