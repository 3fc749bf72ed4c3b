#pragma once

#include "core/common/budget.h"

#include <atomic>
#include <memory>

namespace triptych::test {

/// A budget that lasts for `polls` polls, so that stopping is tested without a clock.
inline Budget stoppingAfter(long long polls) {
    auto left = std::make_shared<std::atomic<long long>>(polls);
    return {.interrupt = [left] { return left->fetch_sub(1) <= 0; }};
}

} // namespace triptych::test
