#pragma once

#include "ui/tree/tree_document.h"

#include <QWidget>

class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace triptych::ui {

class PatternEditor;
class SpeciesChooser;

/// The rules that the tree grows by. A setting that no tree can grow by is refused, with the reason.
class SpeciesPage : public QWidget {
    Q_OBJECT

public:
    explicit SpeciesPage(TreeDocument& document);

    /// Also reads the saved species again.
    void followDocument();

signals:
    void importRequested();
    void exportRequested(const QString& title);

private:
    struct Amount {
        double tree::Species::* field;
        QDoubleSpinBox* box;
    };

    void addAmount(QGridLayout& grid, const QString& name, const QString& meaning,
                   double tree::Species::* field);
    QLayout* buildLibraryRow();
    bool confirm(const QString& question);
    void nameAndSave();
    void changeSpecies(const std::function<void(tree::Species&)>& change);

    TreeDocument& document_;
    SpeciesChooser* chooser_;
    QAction* forget_;
    std::vector<Amount> amounts_;
    PatternEditor* patterns_;
    QLabel* error_;
};

} // namespace triptych::ui
