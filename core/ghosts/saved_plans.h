#pragma once

#include "core/common/saved_value.h"
#include "core/ghosts/opened_plan.h"

#include <nlohmann/json_fwd.hpp>

// Opened plans as a `.triptych` document holds them. The readers throw InputError.
namespace triptych::ghosts {

/// More than savedSizeBound() lets a file hold.
inline constexpr std::size_t mostSavedSteps = 3'000'000;

/// A string a step.
Plan readSavedSteps(const SavedValue& value);
nlohmann::ordered_json stepsJson(const Plan& plan);

OpenedPlan readSavedPlan(const SavedValue& value);
nlohmann::ordered_json planJson(const OpenedPlan& opened);
/// No less than the length of that in a document.
std::size_t savedSizeBound(const OpenedPlan& opened);

} // namespace triptych::ghosts
