#pragma once

#include "core/common/meter.h"

#include <array>
#include <cstddef>

namespace triptych::tiling::tuning {

// The numbers that steer the searches. None affects what is true of a puzzle, but most affect which of the
// best solutions a seed picks. Work is in units of about a nanosecond.

// Around any method
inline constexpr Work workOnFlips = 100'000'000;
inline constexpr Work workOnShareOut = 5'000'000;
/// To tell which way round a matrix is meant, and to split one letter's area into pieces.
inline constexpr Work workOnAReading = 10'000'000;
inline constexpr Work workOnLetters = 500'000'000;
inline constexpr Work firstListingEffort = 200'000;
/// Until then Another tries further seeds, which are shorter to type.
inline constexpr Work effortBeforeListing = 1'000'000;

// Any pieces
/// Each round is twice as long as the last.
inline constexpr Work firstRound = 1'000'000;
inline constexpr int awkwardnessNoise = 24;
/// A restart ends after so many times the work of one descent.
inline constexpr int descentsInARestart = 3;
inline constexpr int descentsOnAPatch = 40;
inline constexpr int mostPiecesInAPatch = 14;
/// From this mean size on, it pays to branch on a piece as well as on a cell.
inline constexpr int largePiece = 8;
inline constexpr int mostPiecesInADissection = 16;
/// Its one long run gets so many times a round's work.
inline constexpr Work dissectionTimes = 4096;
/// A side that touches, against one more side of outline.
inline constexpr int worthOfAContact = 3;
inline constexpr std::size_t dissectionMemos = 1 << 16;
inline constexpr int piecesNotWorthRemembering = 4;
inline constexpr std::size_t firstMemos = 1 << 12;
/// Moving more to a larger table would keep Stop waiting.
inline constexpr std::size_t memosAtMost = 1 << 21;

// The seven: a first tiling
/// Each pass over the doors costs the whole area, and late ones find little.
inline constexpr int doorPasses = 8;
inline constexpr Work firstTilingEffort = 50'000;
inline constexpr Work firstTilingEffortPerCell = 600;
/// A patch of this size that cannot be covered again is searched for a refutation.
inline constexpr std::size_t suspiciousPatch = 30;

// Proofs by cases
/// A solve spends the first of these on its reason. Why spends the second once it has a small proof.
inline constexpr Work workOnFirstProofByCases = 4'000'000;
inline constexpr Work workOnSmallProofByCases = 15'000'000;
inline constexpr Work workOnLargeProofByCases = 600'000'000;
inline constexpr int smallProofByCases = 10;
inline constexpr int largestProofByCases = 5'000;
/// What a case that was not looked at is taken to hold, in quarters of a dead end, pass by pass.
inline constexpr std::array guessedDeadEnds{20, 12, 8, 6, 4};
inline constexpr std::size_t firstCellsOfAProof = 256;
inline constexpr std::size_t cellsOfACase = 24;
/// In steps from the pieces that lie. Small proofs often seal a large region at two doors that are far apart.
inline constexpr std::size_t reachOfACase = 12;
/// Where copies are scarce, a case may pick any cell of a board up to this area.
inline constexpr int largestBoardOfOneCase = 128;
inline constexpr int deepestCase = 200;
inline constexpr std::size_t largestSealedRegion = 255;
inline constexpr std::size_t mostWaysOverACell = 20'000;
inline constexpr std::size_t statesOfAPlace = 60'000;
inline constexpr int mixesToRuleOut = 400'000;
inline constexpr std::size_t mostImbalances = 5;

// Challenges
inline constexpr int solutionsBeforeCounting = 1'000;
inline constexpr int triesPerChallenge = 8;

// The seven: evenness
inline constexpr Work balancingEffort = 100'000;
inline constexpr Work balancingEffortPerCell = 200;
inline constexpr int nodesInAMixWindow = 400;
inline constexpr int percentOfLargeWindows = 15;
inline constexpr int percentOfStepsBack = 3;
inline constexpr std::size_t firstProbedPatch = 32;
/// Most boards are settled in the first few rounds, which the colourings sit out.
inline constexpr Work effortBeforeColourings = 1'000'000;
inline constexpr Work workOnPlainerProof = 20'000'000;

// The seven: the LP relaxation
inline constexpr int lpRoundsPerCheck = 12;
/// A cost of 1 takes so much off the logarithm of a fraction at the start, and from one check to the next.
inline constexpr double lpHeadStart = 5;
inline constexpr double lpPace = 0.5;

// The seven: packing
inline constexpr Work packingEffort = 50'000;
inline constexpr Work packingEffortPerCell = 500;
/// A board gets this many cells' worth of tries to resemble its precedent, and from 1 to 10.
inline constexpr int cellsOfResemblingTries = 2'000;
inline constexpr int roundsToCloseGaps = 6;

} // namespace triptych::tiling::tuning
