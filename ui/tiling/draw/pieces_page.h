#pragma once

#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace triptych::ui {

class SetChooser;

/// Which pieces the current board may use: a set, or of the seven some kinds or an exact number of each; and
/// its pins.
class PiecesPage : public QWidget {
    Q_OBJECT

public:
    explicit PiecesPage(TilingDocument& document);

    SetChooser& chooser() const { return *chooser_; }

private:
    struct Row {
        QCheckBox* allowed = nullptr;
        QSpinBox* number = nullptr;
    };

    QLayout* buildRows();
    void followDocument();

    TilingDocument& document_;
    SetChooser* chooser_;
    QWidget* seven_;
    QCheckBox* exact_;
    std::vector<Row> rows_;
    QCheckBox* fits_;
    QLabel* summary_;
    QLabel* pins_;
    QPushButton* unpin_;
};

} // namespace triptych::ui
