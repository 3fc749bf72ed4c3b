#pragma once

#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace triptych::ui {

/// Chooses the current board's pieces. For any but the seven it lists them, and leads to the editor.
class SetChooser : public QWidget {
    Q_OBJECT

public:
    explicit SetChooser(TilingDocument& document);

    /// The one that is selected in the list.
    int kind() const;

signals:
    void kindClicked();
    void openRequested();
    void exportRequested();

private:
    void choose(int index);
    void take(const tiling::PieceSet& set);
    void allowFlips(bool flips);
    void pickKind(int kind, bool isUsed);
    void makeOptional(bool isOptional);
    void edit();
    void followDocument();

    TilingDocument& document_;
    QComboBox* choice_;
    QWidget* details_;
    QListWidget* kinds_;
    QCheckBox* flips_;
    QCheckBox* optional_;
    tiling::PieceSet listed_;
};

} // namespace triptych::ui
