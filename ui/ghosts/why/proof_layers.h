#pragma once

#include "core/ghosts/insight/delays.h"
#include "core/ghosts/insight/on_time.h"
#include "ui/ghosts/cast.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// The ghosts on their starts, melting into their shades during the first step.
Layer meltingGhostsLayer(Cast cast);
/// The goals as frames, so that shades show through.
Layer goalFramesLayer(Cast cast);
/// Marks where the last positions on time collide, as the last step is reached.
Layer clashLayer(std::shared_ptr<const ghosts::OnTime> onTime);
/// Numbers the steps of a lone ghost's way, those past the deadline in red.
Layer milestonesLayer(Cast cast, int deadline);
/// A tag over each ghost that is delayed just then.
Layer delaysLayer(Cast cast, std::vector<ghosts::Delay> delays);

} // namespace triptych::ui
