#pragma once

#include "core/tiling/sets/piece_set.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace triptych::ui {

class ShapePad;

/// Lists a set's kinds with their pictures, names and copies.
void listKinds(QListWidget& list, const tiling::sets::PieceSet& set);
/// The pieces' area beside the board's.
QString compareAreas(const tiling::sets::PieceSet& set, int boardArea);

/// Draws, names, colours and counts the pieces of a set. It cannot be accepted while the set has a fault.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    SetEditor(tiling::sets::PieceSet set, int current, int boardArea, QWidget* parent);

    const tiling::sets::PieceSet& set() const { return set_; }

private:
    tiling::sets::PieceKind& kind() { return set_.kinds[current_]; }
    void layOut();
    void connectFields();
    void addKind();
    void chooseColour();
    void select(int index);
    void showSet();
    QString fault() const;

    tiling::sets::PieceSet set_;
    int current_ = 0;
    int boardArea_;
    QListWidget* list_;
    ShapePad* pad_;
    QLineEdit* name_;
    QSpinBox* least_;
    QSpinBox* most_;
    QPushButton* colour_;
    QPushButton* add_;
    QPushButton* remove_;
    QPushButton* accept_ = nullptr;
    QLabel* areas_;
    QLabel* fault_;
};

} // namespace triptych::ui
