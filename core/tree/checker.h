#pragma once

#include "core/common/budget.h"
#include "core/tree/history.h"

#include <optional>
#include <string>

namespace triptych::tree {

/// The first way in which the tree of `season` breaks the rules, if any: a cell without a legal parent, or
/// a census that does not match. Shares no code with growth. It looks no further once the budget ends, so
/// that Stop stays prompt.
std::optional<std::string> faultOf(const History& history, int season, const Budget& budget = {});

} // namespace triptych::tree
