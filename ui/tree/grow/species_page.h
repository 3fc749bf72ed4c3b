#pragma once

#include "ui/tree/tree_document.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace triptych::ui {

class PatternTable;

/// The rules that the tree grows by. A setting that no tree can grow by is refused, with the reason.
class SpeciesPage : public QWidget {
    Q_OBJECT

public:
    explicit SpeciesPage(TreeDocument& document);

private:
    struct Amount {
        double tree::Species::* field;
        QDoubleSpinBox* box;
    };

    void addAmount(QGridLayout& grid, const QString& name, const QString& meaning,
                   double tree::Species::* field);
    QLayout* buildParentChooser();
    tree::Glyph chosenParent() const;
    void changeSpecies(const std::function<void(tree::Species&)>& change);
    void followDocument();

    TreeDocument& document_;
    QComboBox* presets_;
    std::vector<Amount> amounts_;
    QButtonGroup* parents_;
    PatternTable* patterns_;
    QLabel* error_;
};

} // namespace triptych::ui
