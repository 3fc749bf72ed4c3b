#pragma once

#include "core/tiling/saved_boards.h"

#include <QDialog>

class QTableWidget;

namespace triptych::ui {

/// A table with a cell for each of the board's, to type labels in or to paste them from a spreadsheet.
class LabelsEditor : public QDialog {
    Q_OBJECT

public:
    LabelsEditor(const tiling::SavedBoard& board, QWidget* parent);

    std::map<Cell, std::string> labels() const;
    /// Asks first if anything was changed.
    void reject() override;

private:
    void pasteCells();

    std::map<Cell, std::string> original_;
    QTableWidget* table_;
};

} // namespace triptych::ui
