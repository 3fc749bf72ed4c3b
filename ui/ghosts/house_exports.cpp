#include "ui/ghosts/house_exports.h"

#include "core/common/text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/report.h"

namespace triptych::ui {

namespace {

QString movingAiTitle() {
    return tr("MovingAI Map and Scenario");
}

QString whyMapIsWanted(const ghosts::SavedHouse& saved) {
    return saved.awaitedMap.empty() ? QString()
                                    : tr("This scenario has no walls yet. Open %1 first.")
                                          .arg(QString::fromStdString(printable(saved.awaitedMap)));
}

/// Empty if the houses make a legal contest file. There is a status for each.
QString contestWarning(const ghosts::SavedHouses& saved, const std::vector<Status>& statuses) {
    QStringList faults;
    if (std::ssize(saved.houses) > ghosts::maxContestHouses)
        faults.append(tr("It has %1 houses, and the contest allows %2.")
                          .arg(saved.houses.size())
                          .arg(ghosts::maxContestHouses));
    int illegal = 0;
    for (std::size_t index = 0; index < saved.houses.size(); ++index) {
        const auto broken = ghosts::brokenConditions(*saved.houses[index].house, statuses[index]);
        if (!broken.empty() && illegal++ == 0)
            faults.append(
                tr("House %1: %2").arg(index + 1).arg(QString::fromStdString(broken.front().sentence)));
    }
    if (illegal > 1)
        faults.append(
            tr("In all, %1 houses break a condition; the Contest page lists each one's.").arg(illegal));
    return faults.isEmpty()
               ? QString()
               : tr("Triptych reads it, but it is not a legal contest file. %1").arg(faults.join(' '));
}

TextExport housesExport(const HouseDocument& document, const HouseSolver& solver) {
    const auto write = [saved = document.snapshot()](const QString&, const Budget&) {
        std::vector<ghosts::House> houses;
        for (const ghosts::SavedHouse& each : saved->houses)
            houses.push_back(*each.house);
        return ghosts::writeHouses(houses);
    };
    TextExport result{tr("Houses"), {{".txt", write}}};
    std::vector<Status> statuses;
    for (int index = 0; index < document.count(); ++index) {
        const auto solution = solver.answer(index).solution;
        statuses.push_back(solution ? solution->status : Status::Unknown);
    }
    result.warning = [saved = document.snapshot(), statuses] { return contestWarning(*saved, statuses); };
    for (int index = 0; index < document.count(); ++index) {
        // The current house comes first, since it is the one that the alternative exports.
        const int house = (document.currentIndex() + index) % document.count();
        if (const QString why = whyMapIsWanted(document.state().houses[house]); !why.isEmpty()) {
            result.obstacle = tr("House %1: %2").arg(house + 1).arg(why);
            break;
        }
        if (const auto why = ghosts::whyNotInContestFormat(*document.state().houses[house].house)) {
            const QString sentence = QString::fromStdString(*why);
            result.obstacle = index == 0
                                  ? tr("%1 MovingAI files can hold this house.").arg(sentence)
                                  : tr("House %1: %2 Turn to that house to export it as MovingAI files.")
                                        .arg(house + 1)
                                        .arg(sentence);
            result.alternative = index == 0 ? movingAiTitle() : QString();
            break;
        }
    }
    return result;
}

TextExport answersExport(const HouseDocument& document, const HouseSolver& solver) {
    std::string text;
    QString obstacle;
    for (int index = 0; index < document.count() && obstacle.isEmpty(); ++index) {
        if (const auto solution = solver.answer(index).solution)
            text += ghosts::writeAnswer(*solution);
        else if (solver.isDue(index))
            obstacle = tr("House %1 is still being solved. Wait for it, or press Stop.").arg(index + 1);
        else
            obstacle =
                tr("House %1 has no answer yet. Press Solve All on the All Houses page.").arg(index + 1);
    }
    return {.title = tr("Answers"),
            .files = {{".txt", [text](const QString&, const Budget&) { return text; }}},
            .obstacle = obstacle,
            .nameEnding = "-answers"};
}

TextExport contestExport(const HouseDocument& document, const HouseSolver& solver) {
    TextExport both = housesExport(document, solver);
    const TextExport answers = answersExport(document, solver);
    both.title = HouseExports::contestTitle();
    both.files = {{".in", both.files.front().write}, {".ans", answers.files.front().write}};
    if (both.obstacle.isEmpty())
        both.obstacle = answers.obstacle;
    for (int index = 0; index < document.count() && both.obstacle.isEmpty(); ++index)
        if (!isProved(solver.answer(index).solution->status))
            both.obstacle =
                tr("%1 has no proved answer, so no judge could use it. Solve it with a longer time limit.")
                    .arg(document.titleOf(index));
    return both;
}

} // namespace

std::vector<TextExport> HouseExports::planExports(const QString& name, const ghosts::SharedHouse& house,
                                                  const std::shared_ptr<const ghosts::Plan>& plan,
                                                  const std::string& heading, const QString& obstacle) {
    const int steps = obstacle.isEmpty() ? plan->steps() : 0;
    const bool isTooLargeForMaps = (steps + 1ULL) * house->size().area() > Budget().memoryBytes;
    const TextExport::File maps{
        .ending = ".txt", .parts = steps + 1, .writePart = [house, plan, heading](int step) {
            return (step == 0 ? heading : "") + ghosts::writeStepAsMap(*house, *plan, step);
        }};
    const auto lines = [plan](const QString&, const Budget&) { return ghosts::writePlan(*plan); };
    return {{.title = tr("%1 as Maps").arg(name),
             .files = {maps},
             .obstacle = isTooLargeForMaps
                             ? tr("This plan is too large to draw as maps. Export it for visualisers.")
                             : obstacle,
             .nameEnding = "-steps"},
            {.title = tr("%1 for Visualisers").arg(name),
             .files = {{".txt", lines}},
             .obstacle = obstacle,
             .nameEnding = "-plan"}};
}

std::vector<TextExport> HouseExports::exports(const HouseDocument& document, const HouseSolver& solver,
                                              const HouseSolver& shown) {
    const auto solution = shown.answer().solution;
    const ghosts::SharedHouse house = document.currentPuzzle().house;
    QString noPlan;
    if (solution && solution->status == Status::Impossible)
        noPlan = tr("This house is impossible, so it has no plan.");
    else if (!solution || !hasSolution(solution->status))
        noPlan = tr("There is no plan yet. Solve the house first.");

    const auto map = [house](const QString&, const Budget&) { return ghosts::writeMap(*house); };
    const auto scenario = [house, limit = timeLimit()](const QString& stem, const Budget& budget) {
        return ghosts::writeScenario(*house, stem.toStdString() + ".map", budget.within(limit));
    };
    std::vector all = planExports(tr("Plan"), house, {solution, solution ? &solution->plan : nullptr},
                                  solution ? ghosts::writeAnswer(*solution) : std::string(), noPlan);
    all.insert(all.begin(), {housesExport(document, solver), answersExport(document, shown),
                             contestExport(document, solver)});
    all.push_back({.title = movingAiTitle(),
                   .files = {{".map", map}, {".scen", scenario}},
                   .obstacle = whyMapIsWanted(document.currentPuzzle()),
                   .nameEnding = QString("-%1-agents").arg(house->ghostCount())});
    return all;
}

} // namespace triptych::ui
