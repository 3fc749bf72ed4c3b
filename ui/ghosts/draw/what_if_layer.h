#pragma once

#include "core/ghosts/insight/what_if.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// On each cell, how toggling it would change the answer: blue for fewer steps, orange for more, and a cross
/// for no plan. The toggles may be in any order.
Layer whatIfLayer(std::shared_ptr<const ghosts::WhatIf> whatIf);

std::vector<Legend::Item> legendOf(const ghosts::WhatIf& whatIf);

} // namespace triptych::ui
