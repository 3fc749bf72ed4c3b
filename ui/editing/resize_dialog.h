#pragma once

#include "ui/editing/sheet_holder.h"

#include <QDialog>

#include <array>

class QLabel;
class QPushButton;
class QSpinBox;

namespace triptych::ui {

/// Adds or takes away rows and columns on each side. The canvas shows the outcome meanwhile, as a stroke
/// that OK ends and Cancel gives up.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QWidget* parent, const SheetHolder& holder);

    void done(int outcome) override;

private:
    void previewSize();

    const SheetHolder& holder_;
    Sheet before_;
    /// Left, top, right and bottom.
    std::array<QSpinBox*, 4> sides_{};
    QLabel* size_;
    QLabel* error_;
    QPushButton* ok_ = nullptr;
};

} // namespace triptych::ui
