#pragma once

namespace triptych::ui {

/// Qt moves the focus on from a control that is disabled, even for a moment while its work runs. From now on
/// it goes back afterwards, unless the user has done something else meanwhile, so that the key can be pressed
/// again.
void returnFocusToReenabledControls();

} // namespace triptych::ui
