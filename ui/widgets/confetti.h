#pragma once

class QWidget;

namespace triptych::ui {

/// Showers a widget with confetti for a moment. It takes no input, and removes itself.
void celebrate(QWidget& stage);

} // namespace triptych::ui
