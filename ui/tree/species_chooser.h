#pragma once

#include "core/tree/species.h"

#include <QComboBox>

namespace triptych::ui {

/// Lists the known species, and shows which of them a species is.
class SpeciesChooser : public QComboBox {
    Q_OBJECT

public:
    SpeciesChooser();

    /// Also reads the list again.
    void present(const tree::Species& species);

signals:
    void speciesChosen(const triptych::tree::Species& species);
};

} // namespace triptych::ui
