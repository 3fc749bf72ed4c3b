#pragma once

#include "core/common/budget.h"

#include <QTest>

#include <gmock/gmock.h>

#include <thread>

namespace triptych::ui {

[[nodiscard]] inline bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

inline void waitForTheEndOf(const Budget& budget) {
    while (!budget.expired())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

} // namespace triptych::ui
