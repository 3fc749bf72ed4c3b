#pragma once

#include "core/tree/species.h"

#include <QString>

// The built-in species, and after them those that the user has saved in the settings.
namespace triptych::ui {

std::vector<tree::NamedSpecies> knownSpecies();
/// Empty if it is none of them.
QString nameOfSpecies(const tree::Species& species);
bool isBuiltInSpecies(const QString& name);

/// Takes the place of a saved one of that name.
void saveSpecies(const tree::NamedSpecies& named);
/// Saves it unless it is known already, under a free name if its own is taken.
void importSpecies(tree::NamedSpecies named);
void forgetSpecies(const QString& name);

} // namespace triptych::ui
