#pragma once

#include "core/tiling/piece_set.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace triptych::ui {

class ShapePad;

/// Lists a set's kinds with their pictures, names and copies.
void listKinds(QListWidget& list, const std::vector<tiling::PieceKind>& kinds);
/// The pieces' area beside the board's.
QString compareAreas(const tiling::PieceSet& set, int boardArea);

/// Draws, names, colours and counts the pieces of a set. It cannot be accepted while the set has a fault.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    SetEditor(const tiling::PieceSet& set, int current, int boardArea, QWidget* parent);

    tiling::PieceSet set() const { return tiling::PieceSet(kinds_); }
    /// Asks first if that would lose anything.
    void reject() override;

private:
    tiling::PieceKind& kind() { return kinds_[current_]; }
    int count() const { return static_cast<int>(kinds_.size()); }
    void layOut();
    void connectFields();
    void addKind();
    void chooseColour();
    void select(int index);
    void showSet();
    QString fault() const;

    tiling::PieceSet original_;
    std::vector<tiling::PieceKind> kinds_;
    int current_ = 0;
    int boardArea_;
    QListWidget* list_;
    ShapePad* pad_;
    QLineEdit* name_;
    QSpinBox* least_;
    QSpinBox* most_;
    QComboBox* motion_;
    QPushButton* colour_;
    QPushButton* add_;
    QPushButton* remove_;
    QPushButton* accept_ = nullptr;
    QLabel* areas_;
    QLabel* fault_;
};

} // namespace triptych::ui
