#pragma once

#include "ui/frame/tab.h"
#include "ui/ghosts/house_solver.h"

#include <QCoreApplication>

namespace triptych::ui {

/// The texts that the Haunted House exports.
class HouseExports {
    Q_DECLARE_TR_FUNCTIONS(HouseExports)

public:
    /// The plan is that of `solution`, which may be null.
    static std::vector<TextExport> exports(const HouseDocument& document, const HouseSolver& solver,
                                           const std::shared_ptr<const ghosts::Solution>& solution);
    /// As maps, under `heading`, and for visualisers.
    static std::vector<TextExport> planExports(const QString& name, const ghosts::SharedHouse& house,
                                               const std::shared_ptr<const ghosts::Plan>& plan,
                                               const std::string& heading, const QString& obstacle);
    static QString contestTitle() { return tr("Contest .in and .ans"); }

private:
    static QString whyMapIsWanted(const ghosts::SavedHouse& saved);
    /// Empty if the houses make a legal contest file. There is a status for each.
    static QString contestWarning(const ghosts::SavedHouses& saved, const std::vector<Status>& statuses);
    static TextExport housesExport(const HouseDocument& document, const HouseSolver& solver);
    static TextExport answersExport(const HouseDocument& document, const HouseSolver& solver);
    static TextExport contestExport(const HouseDocument& document, const HouseSolver& solver);
    static QString movingAiTitle() { return tr("MovingAI Map and Scenario"); }
};

} // namespace triptych::ui
