#pragma once

class QWidget;

namespace triptych::ui {

/// Qt moves the focus on from a button that is disabled, even for a moment while its work runs. This takes it
/// back afterwards, unless the user has done something else meanwhile, so that the key can be pressed again.
void returnFocusWhenEnabled(QWidget* button);

} // namespace triptych::ui
