#include "ui/ghosts/house_texts.h"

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
        info.examples.push_back({QString("%1. %2").arg(++grade).arg(title),
                                 QString("ghosts/lessons/%1.txt").arg(file), tr("Houses to Play")});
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
                tr("The best plan found has %1. %2 %3")
                    .arg(steps(solution.plan.steps()), reason, remedyFor(*solution.limit))};
    case Status::Unknown: break;
    }
    return {tone, tr("%1 before a plan").arg(nameOf(*solution.limit)),
            bounds(solution.lowerBound, std::nullopt), reason + ' ' + remedyFor(*solution.limit)};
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

} // namespace triptych::ui
