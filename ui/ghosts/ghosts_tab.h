#pragma once

#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_solver.h"
#include "ui/ghosts/house_tools.h"
#include "ui/widgets/tab_frame.h"

namespace triptych::ui {

class ContestPage;
class GhostsPage;
class HouseLegend;
class PlanPage;
struct HouseImport;

/// Haunted House. The solver and the surveyor follow the document, and refresh() shows whatever they know.
class GhostsTab : public TabFrame {
    Q_OBJECT

public:
    GhostsTab();
    ~GhostsTab() override;

    HouseDocument& document() override { return document_; }
    void clear() override;
    Reader reader() override;
    std::function<std::string()> saver() const override;
    std::vector<TextExport> textExports() const override;

private:
    void run() override;
    void stop() override;

    void buildTools();
    void buildSwitches();
    void buildPages();
    void open(const HouseImport& import);
    void followDocument();
    HouseLook look() const;
    void refresh();
    void refreshTimeline(const HouseLook& next);

    // Made before the pages, the solver and the surveyor hear of a change before any that asks them.
    HouseDocument document_;
    HouseSolver solver_;
    HouseSurveyor surveyor_;
    HouseTools tools_;
    ghosts::SavedHouse shown_;
    std::shared_ptr<const HouseScene> scene_;
    bool playsWhenSolved_ = false;
    QAction* trails_;
    QAction* heat_;
    QAction* showOpenedPlan_;
    HouseLegend* legend_;
    GhostsPage* ghostsPage_;
    ContestPage* contestPage_;
    PlanPage* planPage_;
};

} // namespace triptych::ui
