#include "core/tiling/wording.h"

#include "core/common/text.h"

#include <fmt/format.h>

namespace triptych::tiling {
namespace {

std::string nameOfCell(Cell cell) {
    return fmt::format("({},{})", cell.x, cell.y);
}

std::string countOfKind(int count, Kind kind) {
    return counted(count, std::string{letterOf(kind)});
}

std::string wordsForMisfit(const Misfit& misfit, std::string_view name) {
    constexpr std::array patterns{"The {} at {} covers a hole.", "The {} at {} leaves the board.",
                                  "The {} at {} overlaps another piece.", "The {} at {} has another shape."};
    return fmt::format(fmt::runtime(patterns.at(static_cast<std::size_t>(misfit.how))), name,
                       nameOfCell(misfit.piece.cells[0]));
}

std::string wordsFor(Pending /*fact*/) {
    return {};
}

std::string wordsFor(Limit limit) {
    return std::string(sentenceOf(limit));
}

std::string wordsFor(const Misfit& fact) {
    return wordsForMisfit(fact, fmt::format("pinned {}", letterOf(fact.piece.kind)));
}

std::string wordsFor(const TooManyPinned& fact) {
    return fmt::format("The pins hold {}, but the pieces asked for have {}.",
                       countOfKind(fact.pinned, fact.kind), fact.asked);
}

std::string wordsFor(WrongArea fact) {
    return fmt::format("The pieces cover {} cells, but the board has {}.", fact.ofPieces, fact.ofBoard);
}

std::string wordsFor(const OddRegion& fact) {
    return fmt::format(
        fmt::runtime(fact.isSealed
                         ? "The region at {} has {}, which is not a multiple of 4."
                         : "The area at {} has {}, which is not a multiple of 4, and any piece across "
                           "its edge leaves cells that cannot be covered."),
        nameOfCell(fact.cells.front()), counted(std::ssize(fact.cells), "cell"));
}

std::string wordsFor(UnreachableCell fact) {
    return fmt::format("No piece can cover the cell {}.", nameOfCell(fact.cell));
}

std::string wordsFor(const ColourSurplus& fact) {
    return fmt::format(
        fmt::runtime(fact.hasTs
                         ? "On a chessboard the region at {} has {} more cells of one colour, which takes "
                           "{}, but it holds only {}."
                         : "On a chessboard the region at {} has {} more cells of one colour, which takes "
                           "{}, but there are none."),
        nameOfCell(fact.cells.front()), fact.surplus, countOfKind(fact.surplus / 2, Kind::T),
        counted(std::ssize(fact.cells) / 4, "piece"));
}

std::string wordsFor(const StripeMismatch& fact) {
    return fmt::format(
        fmt::runtime(fact.countsRoom
                         ? "With its columns coloured in stripes, the region at {} has a balance of "
                           "colours that the pieces with room in it cannot match."
                         : "With its columns coloured in stripes, the region at {} has a balance of "
                           "colours that these kinds cannot match."),
        nameOfCell(fact.cells.front()));
}

std::string wordsFor(const WrongTs& fact) {
    if (fact.asked < fact.needed)
        return fmt::format("The chessboard colours call for at least {}, but the pieces have {}.",
                           countOfKind(fact.needed, Kind::T), fact.asked);
    if (fact.needed % 2 == 0)
        return fmt::format("The chessboard colours call for an even number of Ts, but the pieces have {}.",
                           fact.asked);
    return fmt::format("The chessboard colours call for an odd number of Ts, but the pieces have {}.",
                       fact.asked);
}

std::string wordsFor(const BadPatch& fact) {
    return fmt::format("No placement of pieces covers all {} cells of the patch at {}.", fact.cells.size(),
                       nameOfCell(fact.cells.front()));
}

std::string wordsFor(const StrandedCell& fact) {
    return fmt::format("Every piece that covers {} leads, step by step, to cells that cannot be covered.",
                       nameOfCell(fact.cell));
}

std::string wordsFor(const UntileableRegion& fact) {
    const std::string place = nameOfCell(fact.cells.front());
    if (fact.proof == Proof::Search)
        return fmt::format("A complete search found no tiling of the region at {}.", place);
    if (fact.proof == Proof::Fractions)
        return "The marked region cannot be covered, even by fractions of pieces.";
    return fmt::format(
        "Ruling out placements and counting the rest shows that the region at {} has no tiling.", place);
}

std::string wordsFor(const PiecesRuledOut& fact) {
    switch (fact.proof) {
    case Proof::Counting:
        return "Counting the colours and the cells that each kind can reach rules these pieces out.";
    case Proof::Stripes:
        return "With the columns coloured in stripes, these pieces cannot match the balance of colours.";
    case Proof::Colouring:
        return "A colouring of the cells fixes remainders that these numbers of pieces do not have.";
    case Proof::Fractions:
        return "These pieces do not fit this board, even if they may be laid in fractions.";
    case Proof::Elimination:
        return "Ruling out placements and counting the rest shows that these pieces do not fit.";
    case Proof::Search: break;
    }
    return "A complete search found no tiling with these pieces.";
}

std::string wordsFor(ExactPieces /*fact*/) {
    return "These are exactly the pieces asked for.";
}

std::string wordsFor(EvenShare fact) {
    return fmt::format(fmt::runtime(fact.blamesPins ? "With these pins, {} cannot be shared more evenly."
                                                    : "{} cannot be shared more evenly."),
                       counted(fact.pieces, "piece"));
}

std::string wordsFor(ParityOfTs fact) {
    return fmt::format(fmt::runtime(fact.isOdd
                                        ? "{}, but the chessboard colours make the number of Ts odd."
                                        : "{}, but the chessboard colours make the number of Ts even."),
                       counted(fact.pieces, "piece"));
}

std::string wordsFor(const ForcedTs& fact) {
    return fmt::format("{}, but the chessboard colours call for at least {}.", counted(fact.pieces, "piece"),
                       countOfKind(fact.least, Kind::T));
}

std::string wordsFor(ScarceKind fact) {
    return fmt::format("{}, but no tiling has room for more than {}.", counted(fact.pieces, "piece"),
                       countOfKind(fact.most, fact.kind));
}

std::string wordsFor(const ForcedKind& fact) {
    return fmt::format("{}, but every tiling has at least {}.", counted(fact.pieces, "piece"),
                       countOfKind(fact.least, fact.kind));
}

std::string wordsFor(NoBetterMix fact) {
    switch (fact.proof) {
    case Proof::Counting:
        return "Counting the colours and the cells that each kind can reach rules out a more even mix.";
    case Proof::Stripes:
        return "With the columns coloured in stripes, no more even mix of these kinds matches the colours.";
    case Proof::Colouring: return "A colouring of the cells fixes remainders that no more even mix has.";
    case Proof::Fractions:
        return "No more even mix fits this board, as counting with fractions of pieces shows.";
    case Proof::Elimination:
        return "Ruling out placements and counting the rest shows that no more even mix fits.";
    case Proof::Search: break;
    }
    return "A complete search found no tiling that is more even.";
}

std::string wordsFor(NoOtherTiling /*fact*/) {
    return "No other tiling is as good.";
}

} // namespace

Reason reasonFor(const Fact& fact) {
    return std::visit(
        [](const auto& found) -> Reason {
            if constexpr (requires { found.cells; })
                return {wordsFor(found), found.cells};
            else if constexpr (requires { found.cell; })
                return {wordsFor(found), {found.cell}};
            else
                return {wordsFor(found)};
        },
        fact);
}

std::string whyUncounted(Limit limit, std::size_t memoryBytes) {
    switch (limit) {
    case Limit::Time: return "The time limit came before the count was complete.";
    case Limit::Memory:
        return fmt::format("Counting these tilings would outgrow the memory limit of {} MiB.",
                           memoryBytes >> 20);
    case Limit::Size: return "This board is too large to count: the tables would outgrow any memory limit.";
    case Limit::Stop: break;
    }
    return "The count was stopped before it was complete.";
}

std::string sentenceOf(const Misfit& misfit) {
    return wordsForMisfit(misfit, std::string{letterOf(misfit.piece.kind)});
}

} // namespace triptych::tiling
