#include "ui/ghosts/house_texts.h"

#include "core/ghosts/formats.h"
#include "core/ghosts/report.h"

namespace triptych::ui {

TabInfo HouseTexts::tabInfo() {
    TabInfo info{"ghosts",
            tr("Haunted House"),
            "ghost",
            "haunted-house.md",
            {{tr("After You"), "ghosts/after-you.txt"},
             {tr("A Contest File"), "ghosts/contest.txt"},
             {tr("A Party"), "ghosts/party.txt"},
             {tr("No Way Past"), "ghosts/no-way-past.txt"},
             {tr("A Crowded Warehouse"), "ghosts/warehouse.scen"}}};
    int grade = 0;
    for (const auto& [title, file] : {std::pair{tr("The Fork"), "fork"},
{tr("All at Once"), "all-at-once"},
{tr("The Train"), "train"},
{tr("The Crossroads"), "crossroads"},
{tr("Right of Way"), "right-of-way"},
{tr("The Niche"), "niche"},
{tr("Leaving Home"), "leaving-home"},
{tr("The Rotation"), "rotation"},
{tr("Stand Aside"), "stand-aside"},
{tr("Which Niche?"), "which-niche"},
{tr("The Long Way Round"), "long-way-round"},
{tr("The Shunting Yard"), "shunting-yard"}})
        info.examples.push_back({QString("%1. %2").arg(++grade).arg(title), QString("ghosts/lessons/%1.txt").arg(file), tr("Houses to Play")});
    return info;
}

QString HouseTexts::steps(int count) {
    return count == 1 ? tr("1 step") : tr("%1 steps").arg(count);
}

QString HouseTexts::bounds(int lowest, std::optional<int> best) {
    if (!best)
        return tr("At least %1").arg(steps(lowest));
    return *best == lowest ? steps(lowest) : tr("%1 to %2").arg(lowest).arg(steps(*best));
}

Verdict HouseTexts::verdictOf(const ghosts::Outcome& solution) {
    const Tone tone = toneOf(solution.status);
    const QString reason = QString::fromStdString(solution.reason.sentence);
    switch (solution.status) {
    case Status::Optimal: return {tone, tr("Proved shortest"), steps(solution.plan.steps()), reason};
    case Status::Impossible: return {tone, tr("Proved"), tr("Impossible"), reason};
    case Status::Feasible:
        return {tone, tr("%1 before a proof").arg(nameOf(*solution.limit)),
                bounds(solution.lowerBound, solution.plan.steps()),
                tr("The best plan found has %1. %2 %3").arg(steps(solution.plan.steps()), reason, remedyFor(*solution.limit))};
    case Status::Unknown: break;
    }
    return {tone, tr("%1 before a plan").arg(nameOf(*solution.limit)), bounds(solution.lowerBound, std::nullopt),
            reason + ' ' + remedyFor(*solution.limit)};
}

Verdict HouseTexts::verdict(const HouseDocument& document, const HouseSolver& solver) {
    const int index = document.currentIndex();
    if (document.house().ghosts.empty())
        return {Tone::Neutral, tr("Nothing to solve"), tr("No ghosts yet"),
                document.currentPuzzle().spareGhosts.empty()
                    ? tr("Take the Ghost tool and drag from a start to a goal, or open a MovingAI scenario "
                         "for this map.")
                    : tr("Put some in play on the Ghosts page.")};
    if (const ghosts::Progress* progress = solver.progress().get())
        return {Tone::Working, progress->steps ? tr("Closing the gap…") : tr("Looking for a plan…"),
                bounds(progress->lowerBound, progress->steps),
                QString::fromStdString(progress->reason.sentence)};
    if (solver.isDue(index))
        return {Tone::Working, tr("Solving…"), tr("… steps")};
    if (const auto solution = solver.answer(index).solution)
        return verdictOf(*solution);
    if (const std::string& map = document.currentPuzzle().awaitedMap; !map.empty())
        return {Tone::Warning, tr("Only a scenario"), tr("Map wanted"),
                tr("Open %1 to put its walls around these ghosts.").arg(QString::fromStdString(map))};
    return {Tone::Neutral, tr("Not solved"), tr("? steps"),
            tr("Solve finds the fewest steps that bring all ghosts to their goals.")};
}

QStringList HouseTexts::headings() {
    return {tr("House"), tr("Size"), tr("Ghosts"), tr("Steps")};
}

PuzzleList::Row HouseTexts::row(const HouseDocument& document, const HouseSolver& solver, int index) {
    const ghosts::House& house = *document.state().houses[index].house;
    QStringList columns{QString::number(index + 1),
                        QString("%1 × %2").arg(house.size().width).arg(house.size().height),
                        QString::number(house.ghostCount())};
    if (house.ghosts.empty())
        return {columns << "–"};
    if (solver.isDue(index))
        return {columns << "…", Tone::Working};
    if (const auto solution = solver.answer(index).solution)
        return {columns << QString::fromStdString(ghosts::writeAnswer(*solution)).trimmed(),
                toneOf(solution->status)};
    return {columns << QString()};
}

QString HouseTexts::whyMapIsWanted(const ghosts::SavedHouse& saved) {
    return saved.awaitedMap.empty() ? QString()
                                    : tr("This scenario has no walls yet. Open %1 first.")
                                          .arg(QString::fromStdString(saved.awaitedMap));
}

QString HouseTexts::contestWarning(const ghosts::SavedHouses& saved, const std::vector<Status>& statuses) {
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

TextExport HouseTexts::housesExport(const HouseDocument& document, const HouseSolver& solver) {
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

TextExport HouseTexts::answersExport(const HouseDocument& document, const HouseSolver& solver) {
    std::string text;
    QString obstacle;
    for (int index = 0; index < document.count() && obstacle.isEmpty(); ++index) {
        if (const auto solution = solver.answer(index).solution)
            text += ghosts::writeAnswer(*solution);
        else if (solver.isDue(index))
            obstacle = tr("House %1 is still being solved. Wait for it, or press Stop.").arg(index + 1);
        else
            obstacle = tr("House %1 has no answer yet. Press Solve All on the Houses page.").arg(index + 1);
    }
    return {tr("Answers"), {{".txt", [text](const QString&, const Budget&) { return text; }}}, obstacle};
}

std::vector<TextExport> HouseTexts::planExports(const QString& name, const ghosts::SharedHouse& house,
                                                const std::shared_ptr<const ghosts::Plan>& plan,
                                                const std::string& heading, const QString& obstacle) {
    const int steps = obstacle.isEmpty() ? plan->steps() : 0;
    const bool isTooLargeForMaps = (steps + 1ULL) * house->size().area() > Budget().memoryBytes;
    const TextExport::File maps{.ending = ".txt", .parts = steps + 1, .writePart = [house, plan, heading](int step) {
        return (step == 0 ? heading : "") + ghosts::writeStepAsMap(*house, *plan, step);
    }};
    const auto lines = [plan](const QString&, const Budget&) { return ghosts::writePlan(*plan); };
    return {{tr("%1 as Maps").arg(name), {maps}, isTooLargeForMaps ? tr("This plan is too large to draw as maps. Export it for visualisers.") : obstacle},
            {tr("%1 for Visualisers").arg(name), {{".txt", lines}}, obstacle}};
}

std::vector<TextExport> HouseTexts::exports(const HouseDocument& document, const HouseSolver& solver) {
    const ghosts::SharedHouse house = document.currentPuzzle().house;
    const auto solution = solver.answer(document.currentIndex()).solution;
    QString noPlan;
    if (solution && solution->status == Status::Impossible)
        noPlan = tr("This house is impossible, so it has no plan.");
    else if (!solution || !hasSolution(solution->status))
        noPlan = tr("There is no plan yet. Solve the house first.");

    const auto map = [house](const QString&, const Budget&) { return ghosts::writeMap(*house); };
    const auto scenario = [house](const QString& stem, const Budget&) {
        return ghosts::writeScenario(*house, stem.toStdString() + ".map");
    };
    std::vector all = planExports(tr("Plan"), house, {solution, solution ? &solution->plan : nullptr},
                                  solution ? ghosts::writeAnswer(*solution) : std::string(), noPlan);
    all.insert(all.begin(), {housesExport(document, solver), answersExport(document, solver)});
    all.push_back({movingAiTitle(), {{".map", map}, {".scen", scenario}}, whyMapIsWanted(document.currentPuzzle())});
    return all;
}

} // namespace triptych::ui
