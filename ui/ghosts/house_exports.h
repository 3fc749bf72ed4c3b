#pragma once

#include "ui/frame/tab.h"
#include "ui/ghosts/house_solver.h"

namespace triptych::ui {

/// The texts that the Haunted House exports.
class HouseExports {
public:
    /// The answers and the plan are those of `shown`. A contest's answers are always steps.
    static std::vector<TextExport> exports(const HouseDocument& document, const HouseSolver& solver,
                                           const HouseSolver& shown);
    /// As maps, under `heading`, and for visualisers.
    static std::vector<TextExport> planExports(const QString& name, const ghosts::SharedHouse& house,
                                               const std::shared_ptr<const ghosts::Plan>& plan,
                                               const std::string& heading, const QString& obstacle);
    static QString contestTitle() { return tr("Contest .in and .ans"); }
};

} // namespace triptych::ui
