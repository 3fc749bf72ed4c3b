#pragma once

#include "core/tree/food_accounts.h"
#include "ui/frame/mode.h"
#include "ui/tree/nursery.h"

class QComboBox;

namespace triptych::ui {

class CellStory;
class GrowthPage;
class SeedsPage;
class SpeciesPage;

/// Stepping a tree through its seasons, asking its cells, and pruning it.
class GrowMode : public Mode {
    Q_OBJECT

public:
    GrowMode(TabFrame& tab, TreeDocument& document, Nursery& nursery);

    int season() const;
    /// Goes to the last season of a tree that was just opened.
    void showNewTree();
    void showSpeciesPage();
    /// Between letters and a drawing.
    QAction* drawingSwitch() const { return isDrawn_; }

private:
    void refresh() override;
    void run() override;
    void stop() override { nursery_.stop(); }
    void leave() override { seasonAccounts_.release(); }

    void buildTools();
    void buildPages();
    void inspect(Cell place);
    void prune(Cell place);
    Layers previewOfCut(Cell onCanvas) const;
    void toggleBookmark();
    void goToSeason(int season);
    void refreshTimeline();
    void refreshScene();
    void refreshAccounts(bool isWanted);

    TreeDocument& document_;
    Nursery& nursery_;
    Derived<std::pair<Specimen, int>, tree::FoodAccounts> seasonAccounts_;
    Specimen shown_;
    /// Of the tree shown, though perhaps of another season; or null.
    std::shared_ptr<const tree::FoodAccounts> accounts_;
    std::optional<Cell> selected_;
    /// Where the timeline goes once the tree has grown.
    std::optional<int> seasonAfterGrowth_;
    bool playsAfterGrowth_ = false;
    QComboBox* colouring_;
    QAction* isDrawn_;
    QAction* markNew_;
    QAction* followCrown_;
    QAction* sideBySide_;
    GrowthPage* growthPage_ = nullptr;
    SeedsPage* seedsPage_;
    SpeciesPage* speciesPage_;
    CellStory* story_ = nullptr;
};

} // namespace triptych::ui
