#include "ui/tree/species_library.h"

#include "core/common/input_error.h"
#include "core/tree/species_file.h"

#include <QSettings>

namespace triptych::ui {
namespace {

constexpr auto savedSpeciesKey = "tree/savedSpecies";

/// Their files, by name.
QVariantMap savedSpecies() {
    return QSettings().value(savedSpeciesKey).toMap();
}

bool storeSpecies(const QVariantMap& saved) {
    QSettings settings;
    settings.setValue(savedSpeciesKey, saved);
    settings.sync();
    return settings.status() != QSettings::AccessError;
}

} // namespace

std::vector<tree::NamedSpecies> knownSpecies() {
    std::vector<tree::NamedSpecies> known = tree::builtInSpecies();
    const QVariantMap saved = savedSpecies();
    for (auto entry = saved.begin(); entry != saved.end(); ++entry) {
        try {
            known.push_back(
                {entry.key().toStdString(), tree::readSpeciesFile(entry->toString().toStdString()).species});
        } catch (const InputError&) {
            // Damaged by hand. It stays in the settings, where it can be mended.
            continue;
        }
    }
    return known;
}

QString nameOfSpecies(const tree::Species& species) {
    const std::vector<tree::NamedSpecies> known = knownSpecies();
    const auto found = std::ranges::find(known.rbegin(), known.rend(), species, &tree::NamedSpecies::species);
    return found == known.rend() ? QString() : QString::fromStdString(found->name);
}

bool isBuiltInSpecies(const QString& name) {
    return tree::speciesNamed(name.toStdString()).has_value();
}

bool saveSpecies(const tree::NamedSpecies& named) {
    QVariantMap saved = savedSpecies();
    saved[QString::fromStdString(named.name)] =
        QString::fromStdString(tree::writeSpeciesFile({"saved", named.species}));
    return storeSpecies(saved);
}

bool importSpecies(tree::NamedSpecies named) {
    if (!nameOfSpecies(named.species).isEmpty())
        return true;
    const std::vector<tree::NamedSpecies> known = knownSpecies();
    const std::string wanted = named.name;
    for (int number = 2; std::ranges::count(known, named.name, &tree::NamedSpecies::name) > 0; ++number)
        named.name = wanted + ' ' + std::to_string(number);
    return saveSpecies(named);
}

bool forgetSpecies(const QString& name) {
    QVariantMap saved = savedSpecies();
    saved.remove(name);
    return storeSpecies(saved);
}

} // namespace triptych::ui
