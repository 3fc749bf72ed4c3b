#pragma once

#include "core/tiling/insight/arguments.h"
#include "core/tiling/writing.h"

#include <string>

namespace triptych::tiling {

// What explain() found, in words and as JSON.

/// What a case comes to: its dead end, or the cell that it picks.
std::string sentenceOf(const ProofByCases& proof, int index, const PieceSet& set);
/// The name of the piece that a case lays.
std::string pieceNameOf(const ProofByCases::Case& laid, const PieceSet& set);
std::string sentenceOf(const Imbalance& imbalance, const PieceSet& set);
/// What the imbalances leave of the more even counts.
std::string conclusionOf(const Imbalances& imbalances);
/// How large a proof by cases is that was too large to find. Empty if none was sought.
std::string sizeOfMissingProof(const Why& why);

/// Lines for people. Each begins with `Reason:`, so that the board above them reads back.
std::string writeWhy(const Why& why, const Result& result);
/// The line of the result, and in it the reasons.
std::string writeJson(const Result& result, const Why& why, const JsonExtras& extras);

} // namespace triptych::tiling
