#pragma once

#include "core/tree/species.h"

#include <QString>

// The built-in species, and after them those that the user has saved in the settings.
namespace triptych::ui {

std::vector<tree::NamedSpecies> knownSpecies();
/// Empty if it is none of them.
QString nameOfSpecies(const tree::Species& species);
bool isBuiltInSpecies(const QString& name);

// These return false if the settings cannot be written. The change then lasts only while the program runs.

/// Takes the place of a saved one of that name.
[[nodiscard]] bool saveSpecies(const tree::NamedSpecies& named);
/// Saves it unless it is known already, under a free name if its own is taken.
[[nodiscard]] bool importSpecies(tree::NamedSpecies named);
[[nodiscard]] bool forgetSpecies(const QString& name);

} // namespace triptych::ui
