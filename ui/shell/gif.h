#pragma once

#include "core/common/budget.h"
#include "ui/widgets/scene.h"

#include <functional>
#include <string>

namespace triptych::ui {

/// The whole timeline as a looping GIF, at the film's speed and with its captions. `progress` goes from 0
/// to 1. If the budget ends first, the result is of no use.
std::string renderGif(const Film& film, const Theme& theme, const Budget& budget,
                      const std::function<void(double)>& progress);

} // namespace triptych::ui
