#pragma once

#include "core/ghosts/search/ledger.h"

namespace triptych::ghosts {

using Methods = std::vector<std::unique_ptr<Method>>;

/// Lets each method that can help work once, side by side as far as the threads go. All start from the same
/// knowledge and their findings are recorded in the methods' order, so the threads leave no trace in the
/// result. Returns false if none could help.
bool playRound(Methods& methods, Ledger& ledger, Work effort, const Budget& budget);

} // namespace triptych::ghosts
