#pragma once

#include "ui/frame/tab.h"
#include "ui/ghosts/house_solver.h"
#include "ui/widgets/puzzle_list.h"

#include <QCoreApplication>

namespace triptych::ui {

/// The Haunted House's answers in words, and its exports.
class HouseTexts {
    Q_DECLARE_TR_FUNCTIONS(HouseTexts)

public:
    static TabInfo tabInfo();
    /// `1 step`, `2 steps`.
    static QString steps(int count);
    /// `5 steps`, `5 to 7 steps` or `At least 5 steps`.
    static QString bounds(int lowest, std::optional<int> best);

    /// Of the current house.
    static Verdict verdict(const HouseDocument& document, const HouseSolver& solver);
    static QStringList headings();
    static PuzzleList::Row row(const HouseDocument& document, const HouseSolver& solver, int index);
    static std::vector<TextExport> exports(const HouseDocument& document, const HouseSolver& solver);
    /// As maps, under `heading`, and for visualisers.
    static std::vector<TextExport> planExports(const QString& name, const ghosts::SharedHouse& house,
                                               const std::shared_ptr<const ghosts::Plan>& plan,
                                               const std::string& heading, const QString& obstacle);

private:
    static Verdict verdictOf(const ghosts::Outcome& solution);
    static QString whyMapIsWanted(const ghosts::SavedHouse& saved);
    /// Empty if the houses make a legal contest file. There is a status for each.
    static QString contestWarning(const ghosts::SavedHouses& saved, const std::vector<Status>& statuses);
    static TextExport housesExport(const HouseDocument& document, const HouseSolver& solver);
    static TextExport answersExport(const HouseDocument& document, const HouseSolver& solver);
    static QString movingAiTitle() { return tr("MovingAI Map and Scenario"); }
};

} // namespace triptych::ui
