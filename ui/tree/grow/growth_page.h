#pragma once

#include "ui/tree/grow/growth_chart.h"
#include "ui/tree/tree_document.h"

class QLabel;
class QListWidget;
class QSpinBox;

namespace triptych::ui {

class SeedEditor;

/// The seed, the number of seasons, the charts and the cuts. Its actions() belong in the tab's menu.
class GrowthPage : public QWidget {
    Q_OBJECT

public:
    explicit GrowthPage(TreeDocument& document);

    void present(const tree::Tree& grown, int season);
    /// Makes the tree grow for so long and goes to its end, unless a snapshot would be lost.
    void setSeasons(int seasons);

signals:
    void seasonChosen(int season);

private:
    QWidget* buildCuts();
    void followDocument();

    TreeDocument& document_;
    SeedEditor* seed_;
    QSpinBox* seasons_;
    QLabel* seasonsError_;
    std::array<GrowthChart*, 2> charts_;
    QListWidget* cuts_;
    QWidget* cutsSection_;
};

} // namespace triptych::ui
