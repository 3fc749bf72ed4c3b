#pragma once

#include "core/ghosts/checker.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/facts.h"

#include <string>

// Facts in English. The searches and the checker build no sentences.
namespace triptych::ghosts {

/// `(3,4)`
inline std::string cellName(Cell cell) {
    return '(' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ')';
}

Reason reasonFor(const Fact& fact);

/// A fault that findFaults() found in this plan for this house.
std::string sentenceOf(const Fault& fault, const House& house, const Plan& plan);

/// That the house breaks a condition.
std::string sentenceOf(Condition broken, const House& house);

} // namespace triptych::ghosts
