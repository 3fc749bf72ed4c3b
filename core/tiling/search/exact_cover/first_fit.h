#pragma once

#include "core/common/random.h"
#include "core/tiling/search/problem.h"

#include <optional>

namespace triptych::tiling {

/// First fit decreasing, with the bottom-left rule of Baker, Coffman and Rivest (1980) turned to reading
/// order: the largest piece first, each in the first place where it fits. Every other try lets a piece keep
/// its whole bounding box, since shapes that interlock badly can still stand in rows; later tries shuffle the
/// order. It proves nothing, and takes time about linear in the area.
///
/// Returns a fit without its gaps, if one turns up within about `work`. It keeps the familiar pieces if the
/// rest fit round them, and adds the optional ones that have room.
std::optional<Pieces> firstFit(const Problem& problem, const Pieces& familiar, Work work, Random& random,
                               Meter& meter);

} // namespace triptych::tiling
