#pragma once

#include "core/common/limit.h"
#include "core/tiling/count.h"
#include "core/tiling/solve.h"

#include <optional>
#include <variant>
#include <vector>

// What a solve has proved, as data to draw or to word. Lists of cells are in reading order, and numbers of
// pieces include the pins.
namespace triptych::tiling {

using Cells = std::vector<Cell>;

/// What rules out a mix of pieces. The first four hold on the bare board and use nothing else.
enum class Proof {
    Counting,    ///< The cells that each kind can reach, and the chessboard colours.
    Stripes,     ///< Without Ts, colouring alternate columns fixes the parity of the Ls and Js together.
    Colouring,   ///< Some other colouring of the cells fixes the remainders of the counts.
    Fractions,   ///< The mix does not fit even if pieces may be laid in fractions.
    Elimination, ///< One of those, once placements that are in no tiling have been ruled out.
    Search,
};

// Why there is no tiling

/// A piece that cannot lie where it does.
struct Misfit {
    enum class How { CoversHole, LeavesBoard, Overlaps, WrongShape };

    Piece piece;
    How how = How::CoversHole;
};

struct TooManyPinned {
    Kind kind = Kind::I;
    int pinned = 0;
    int asked = 0;
    Cells cells;
};

/// The exact pieces and the board differ in area.
struct WrongArea {
    long long ofPieces = 0;
    int ofBoard = 0;
};

/// An area that is no multiple of 4. Holes and pins seal it, or else no tiling has a piece across its edge.
struct OddRegion {
    Cells cells;
    bool isSealed = true;
};

struct UnreachableCell {
    Cell cell;
};

/// A sealed region has `surplus` more cells of one colour, and a T settles only two.
struct ColourSurplus {
    Cells cells;
    int surplus = 0;
    bool hasTs = false;
};

/// Stripes rule out a sealed region for the kinds in play, or only for those that have room in it.
struct StripeMismatch {
    Cells cells;
    bool countsRoom = false;
};

/// The colours call for `needed` Ts or an even number more, which the exact pieces do not have.
struct WrongTs {
    int needed = 0;
    int asked = 0;
    Cells cells;
};

/// A few cells that cannot all be covered, even by pieces that reach out of the patch.
struct BadPatch {
    Cells cells;
};

/// Ruling out placements one after another leaves none for `cell`.
struct StrandedCell {
    Cell cell;
    /// Its region.
    Cells cells;
};

struct UntileableRegion {
    Proof proof = Proof::Search;
    Cells cells;
};

/// The board has tilings, but none with the exact pieces.
struct PiecesRuledOut {
    Proof proof = Proof::Search;
    Cells cells;
};

// Why no tiling is better

struct ExactPieces {};

/// No numbers with this sum are more even.
struct EvenShare {
    int pieces = 0;
    bool blamesPins = false;
};

/// The chessboard colours fix the parity of the Ts.
struct ParityOfTs {
    int pieces = 0;
    bool isOdd = false;
};

/// The chessboard colours of the sealed regions with these cells call for `least` Ts.
struct ForcedTs {
    int pieces = 0;
    int least = 0;
    Cells cells;
};

/// No tiling has more than `most` of a kind.
struct ScarceKind {
    int pieces = 0;
    Kind kind = Kind::I;
    int most = 0;
};

/// Every tiling has `least` of a kind, in the regions with these cells or among the pins.
struct ForcedKind {
    int pieces = 0;
    Kind kind = Kind::I;
    int least = 0;
    Cells cells;
};

struct NoBetterMix {
    Proof proof = Proof::Search;
};

struct NoOtherTiling {};

/// Nothing is known yet; it has no words.
struct Pending {};

/// A Limit says that it came before a proof.
using Fact = std::variant<Pending, Limit, Misfit, TooManyPinned, WrongArea, OddRegion, UnreachableCell,
                          ColourSurplus, StripeMismatch, WrongTs, BadPatch, StrandedCell, UntileableRegion,
                          PiecesRuledOut, ExactPieces, EvenShare, ParityOfTs, ForcedTs, ScarceKind,
                          ForcedKind, NoBetterMix, NoOtherTiling>;

/// A result with the fact that its reason puts in words.
struct Outcome : Result {
    Fact fact;
    /// Why the fewest cannot be one higher, once an even tiling is optimal.
    Fact fewestFact;

    /// What ended the solve, unless the status is proved.
    std::optional<Limit> limit() const {
        const Limit* reached = std::get_if<Limit>(&fact);
        return reached ? std::optional(*reached) : std::nullopt;
    }
};

/// solve() and another(), with all that they found.
Outcome solveWithFacts(const Puzzle& puzzle, const Budget& budget = {}, const OnProgress& onProgress = {},
                       std::uint64_t seed = 0);
Outcome anotherWithFacts(const Puzzle& puzzle, const std::vector<Tiling>& shown, std::uint64_t lastSeed,
                         const Budget& budget = {});

struct CountOutcome : TilingCount {
    /// What ended the count, if it is unknown.
    std::optional<Limit> limit;
};

/// countTilings(), with that.
CountOutcome countWithFacts(const Puzzle& puzzle, const Budget& budget = {},
                            const std::function<void(double)>& onProgress = {});

/// findMisfit() as data.
std::optional<Misfit> firstMisfit(const Board& board, const std::vector<Piece>& pieces);

} // namespace triptych::tiling
