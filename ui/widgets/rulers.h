#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// The numbers of a grid's columns above it, and of its rows to its left.
Layer rulersLayer(Size size);
/// The grid, a column and a row for its rulers, and a column to balance the first.
QRect boundsWithRulers(Size size);

} // namespace triptych::ui
