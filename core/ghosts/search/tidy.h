#pragma once

#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/route.h"

namespace triptych::ghosts {

/// Re-routes ghosts of a legal plan until none could do with fewer moves while the others keep their routes.
/// The plan stays legal and gets no longer. Returns false if time or memory ran out first.
bool tidy(const Problem& problem, Routes& routes, const Budget& budget);

} // namespace triptych::ghosts
