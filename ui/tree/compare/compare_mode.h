#pragma once

#include "ui/frame/mode.h"
#include "ui/tree/nursery.h"

class QLabel;

namespace triptych::ui {

class SeedEditor;
class SpeciesChooser;

/// The document's tree beside a rival of another seed or species, on one timeline and to one scale.
class CompareMode : public Mode {
    Q_OBJECT

public:
    /// `isDrawn` is the tab's switch between letters and a drawing. It opens on `seasonInView`.
    CompareMode(TabFrame& tab, TreeDocument& document, Nursery& nursery, QAction* isDrawn,
                std::function<int()> seasonInView);

private:
    static constexpr int measures = 4;

    void refresh() override;
    void run() override;
    void enter() override;
    void leave() override;

    QWidget* buildPage();
    void swapTrees();
    void showMeasures();
    static QString titleOf(const tree::Recipe& recipe);

    TreeDocument& document_;
    Nursery& nursery_;
    QAction* isDrawn_;
    std::function<int()> seasonInView_;
    std::optional<tree::Recipe> rival_;
    /// The last two that changed places.
    std::optional<std::pair<tree::Recipe, tree::Recipe>> swapped_;
    DerivedTree rivalTree_{growingRules()};
    /// The two on the canvas, once both are grown.
    std::vector<Specimen> shown_;
    std::optional<int> seasonToShow_;
    SeedEditor* seed_ = nullptr;
    SpeciesChooser* species_;
    std::array<std::array<QLabel*, 2>, measures> table_{};
};

} // namespace triptych::ui
