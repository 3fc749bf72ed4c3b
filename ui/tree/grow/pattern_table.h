#pragma once

#include "core/tree/species.h"

#include <QTableWidget>

namespace triptych::ui {

/// The patterns of one parent: a row for each offshoot, a column for each direction, and in each cell a
/// picture of the two with the pattern's weight.
class PatternTable : public QTableWidget {
    Q_OBJECT

public:
    PatternTable();

    /// Sends no signal.
    void present(const tree::Species& species, tree::Glyph parent);

signals:
    /// With weight 0 to remove it.
    void patternEdited(const triptych::tree::Pattern& pattern);
};

} // namespace triptych::ui
