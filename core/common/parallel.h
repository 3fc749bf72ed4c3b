#pragma once

#include "core/common/budget.h"

#include <cstddef>
#include <functional>

namespace triptych {

/// How many threads the budget allows; at least 1.
unsigned threadCount(const Budget& budget);

/// Calls `work` once for each index below `count`, on up to `threads` threads, the caller's among them.
/// Indices are handed out in order. The first exception is thrown again here, once all threads have ended.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

} // namespace triptych
