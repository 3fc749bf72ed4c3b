#pragma once

#include "core/common/budget.h"

namespace triptych::ui {

/// How long the window lets one puzzle run, as the user last chose; 0 is no limit.
int timeLimitSeconds();
void setTimeLimitSeconds(int seconds);

/// The same as a duration for Budget::within().
Budget::Seconds timeLimit();

} // namespace triptych::ui
