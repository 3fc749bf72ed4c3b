#pragma once

namespace triptych::ui {

enum class ThemeChoice { System, Light, Dark };

/// Sets the application's style, focus rules, icon and remembered theme. Call it once, before any window.
void initAppearance();

ThemeChoice themeChoice();
void chooseTheme(ThemeChoice choice);

} // namespace triptych::ui
