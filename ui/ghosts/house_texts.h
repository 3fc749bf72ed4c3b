#pragma once

#include "ui/frame/tab.h"
#include "ui/ghosts/house_solver.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/puzzle_list.h"

namespace triptych::ui {

/// The Haunted House's answers in words.
class HouseTexts {
public:
    static TabInfo tabInfo();
    /// `1 step`, `2 steps`.
    static QString steps(int count);
    /// `5 steps`, `5 to 7 steps` or `At least 5 steps`.
    static QString bounds(int lowest, std::optional<int> best);

    /// `Sum 41`, `Sum 39 to 41` or `Sum at least 39`; for the steps, bounds().
    static QString headline(ghosts::Objective objective, int lowest, std::optional<int> best);
    /// For the legend of a mode that knows only the steps; empty unless the document asks for the sum.
    static std::vector<Legend::Item> stepsOnly(const HouseDocument& document);

    static Verdict verdictSoFar(ghosts::Objective objective, const HouseProgress& progress);
    /// Of the current house.
    static Verdict verdict(const HouseDocument& document, const HouseSolver& solver);
    /// What the answer's plan comes to by the other objective, beside the `shortest` plan if that is another.
    static QString otherMeasure(const ghosts::Solution& solution, const ghosts::Solution* shortest);
    static QStringList headings(const HouseDocument& document);
    static PuzzleList::Row row(const HouseDocument& document, const HouseSolver& solver, int index);

private:
    static Verdict verdictOf(const ghosts::Solution& solution);
};

} // namespace triptych::ui
