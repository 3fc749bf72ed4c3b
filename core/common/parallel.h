#pragma once

#include "core/common/budget.h"

#include <cstddef>
#include <functional>

namespace triptych {

/// Counts one computation among those that share the machine's cores, for as long as it lives.
class CoreShare {
public:
    CoreShare();
    ~CoreShare();
    CoreShare(const CoreShare&) = delete;
    CoreShare& operator=(const CoreShare&) = delete;
};

/// How many threads the budget allows just now; at least 1. If it names no number, that is an equal part of
/// the cores for each CoreShare, so ask again at each fork.
unsigned threadCount(const Budget& budget);

/// Calls `work` once for each index below `count`, on up to `threads` threads, the caller's among them.
/// Indices are handed out in order. The first exception is thrown again here, once all threads have ended.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

} // namespace triptych
