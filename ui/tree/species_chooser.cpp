#include "ui/tree/species_chooser.h"

#include "ui/tree/species_library.h"
#include "ui/widgets/controls.h"

namespace triptych::ui {

SpeciesChooser::SpeciesChooser() {
    setAccessibleName(tr("Species"));
    setPlaceholderText(tr("your own species"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(20);
    ignoreWheelUnlessFocused(this);
    connect(this, &QComboBox::textActivated, this, [this](const QString& name) {
        for (const tree::NamedSpecies& known : knownSpecies())
            if (known.name == name.toStdString())
                return emit speciesChosen(known.species);
    });
}

void SpeciesChooser::present(const tree::Species& species) {
    clear();
    for (const tree::NamedSpecies& known : knownSpecies())
        addItem(QString::fromStdString(known.name));
    setCurrentIndex(findText(nameOfSpecies(species)));
}

} // namespace triptych::ui
