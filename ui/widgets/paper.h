#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// A grid in little ink: the open cells are ruled thinly and edged firmly, and the others pale grey.
Layer paperGridLayer(Size size, std::function<bool(Cell)> isOpen);

} // namespace triptych::ui
