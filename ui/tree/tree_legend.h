#pragma once

#include "ui/tree/colouring.h"
#include "ui/widgets/legend.h"

namespace triptych::ui {

/// What the tree's colours mean.
std::vector<Legend::Item> legendOf(Colouring colouring, bool marksNew);

} // namespace triptych::ui
