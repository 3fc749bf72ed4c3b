#pragma once

#include "core/ghosts/facts.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/scene.h"

// The places in a house that a fact blames.
namespace triptych::ui {

/// A band round the cells where nobody can pass.
Layer deadlockLayer(const ghosts::Deadlock& deadlock, Layer::Role role);
Legend::Item legendOf(const ghosts::Deadlock& deadlock);

/// A band round the cells, and how many have yet to cross them.
Layer bottleneckLayer(ghosts::Bottleneck bottleneck);

} // namespace triptych::ui
