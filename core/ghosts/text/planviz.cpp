#include "core/common/saved_value.h"
#include "core/common/text.h"
#include "core/ghosts/text/path_collector.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <set>

namespace triptych::ghosts {
namespace {

constexpr int anyCount = std::numeric_limits<int>::max();
/// Both in the order of `sides`, which is clockwise.
constexpr std::string_view headingLetters = "ESWN";
constexpr std::string_view moveLetters = "RDLU";

/// The row and column at `first` and after it.
Cell cellAmong(const SavedValue& list, std::size_t first) {
    const std::vector<SavedValue> fields = list.items(first + 3);
    if (fields.size() < first + 2)
        throw list.error("expected a row and a column in this list");
    return {fields[first + 1].integer(0, maxHouseSide - 1), fields[first].integer(0, maxHouseSide - 1)};
}

/// An agent that acts letter by letter.
class PlanVizAgent {
public:
    PlanVizAgent(const SavedValue& start, bool turns) : cell_(cellAmong(start, 0)) {
        if (!turns)
            return;
        const SavedValue field = start.items(3).back();
        const std::string letter = field.text();
        if (letter.size() != 1 || !isOneOf(letter[0], headingLetters))
            throw field.error(R"(in the model MAPF_T a start has the heading "N", "E", "S" or "W")");
        heading_ = headingLetters.find(letter[0]);
    }

    Cell cell() const { return cell_; }
    char heading() const { return headingMarks[heading_.value_or(sides.size())]; }
    /// `T` is a wait that a timeout forced.
    std::string_view actions() const { return heading_ ? "FRCWT" : "UDLRWT"; }

    void act(char action) {
        if (!heading_ && isOneOf(action, moveLetters))
            cell_ = cell_ + sides[moveLetters.find(action)];
        else if (action == 'F')
            cell_ = cell_ + sides[*heading_];
        else if (action == 'R' || action == 'C')
            heading_ = (*heading_ + (action == 'R' ? 1 : 3)) % sides.size();
    }

private:
    Cell cell_;
    std::optional<std::size_t> heading_;
};

/// `R,R,W`, or in runs, each stretch behind the state that it begins in: `[(0,4,1,0,0):(R 2,W 1)]`.
/// Returns the headings.
std::string readActions(const SavedValue& value, PlanVizAgent agent, PathCollector& paths) {
    const std::string text = value.text();
    std::string_view rest = text;
    std::size_t place = 0;
    const PathCollector::Blame blame = [&](const std::string& message) {
        return value.error(message, place);
    };
    paths.beginPath(blame);
    paths.arrive(agent.cell(), 0, blame);
    std::string headings(1, agent.heading());
    while (takeWhile(rest, ", ():]"), !rest.empty()) {
        place = 1 + text.size() - rest.size();
        if (rest.starts_with('[') && isOneOf(':', rest)) {
            takeFront(rest, rest.find(':'));
            continue;
        }
        const char action = isLetter(rest[0]) ? static_cast<char>(rest[0] & ~' ') : rest[0];
        if (!isOneOf(action, agent.actions()))
            throw blame(fmt::format("an action of this model is one of {}, not {}", agent.actions(),
                                    describeCharacter(rest)));
        rest = trimmed(rest.substr(1));
        const std::string_view digits = takeWhile(rest, "0123456789");
        for (int run = digits.empty() ? 1 : parseNumber<int>(digits).value_or(anyCount); run > 0; --run) {
            agent.act(action);
            paths.arrive(agent.cell(), paths.nextStep(), blame);
            headings += agent.heading();
        }
    }
    return headings;
}

/// The tasks that one agent was given: as `"time:task,time:task"`, or as events of `[task, time, what]`.
std::set<int> tasksOfAgent(const SavedValue& record) {
    std::set<int> tasks;
    if (record.isList()) {
        for (const SavedValue& event : record.items(maxPlanSteps))
            if (const auto fields = event.items(3); !fields.empty())
                tasks.insert(fields.front().integer(0, anyCount));
        return tasks;
    }
    const std::string text = record.text();
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view entry = takeWord(rest, ", ");
        if (const auto task = parseWhole(entry.substr(entry.find(':') + 1), anyCount))
            tasks.insert(*task);
    }
    return tasks;
}

/// A task is `[id, row, column]`, or `[id, release, [row, column, ...]]` with a pair for each errand.
Cell goalOfTask(const SavedValue& task) {
    const SavedValue last = task.items(4).back();
    if (!last.isList())
        return cellAmong(task, 1);
    if (last.items(maxPlanSteps).size() > 2)
        throw last.error(lifelongRefusal);
    return cellAmong(last, 0);
}

/// Empty unless every agent has a task. Throws if one has several.
std::vector<Cell> readTaskGoals(const SavedValue& root, int team) {
    if (const auto finished = root.find("numTaskFinished"); finished && finished->number() > team)
        throw finished->error(lifelongRefusal);
    const auto tasks = root.find("tasks");
    const auto schedule = root.find("actualSchedule");
    // The versions that came with a schedule list their events by time, and not by agent.
    const auto records = schedule || root.find("version") ? schedule : root.find("events");
    if (!tasks || !records)
        return {};
    std::map<int, SavedValue> taskOfId;
    for (const SavedValue& task : tasks->items(maxPlanSteps))
        if (const auto fields = task.items(4); !fields.empty())
            taskOfId.emplace(fields.front().integer(0, anyCount), task);
    std::vector<Cell> goals;
    for (const SavedValue& record : records->items(maxGhosts)) {
        const std::set<int> given = tasksOfAgent(record);
        if (given.size() > 1)
            throw record.error(lifelongRefusal);
        if (!given.empty() && taskOfId.contains(*given.begin()))
            goals.push_back(goalOfTask(taskOfId.at(*given.begin())));
    }
    return std::ssize(goals) == team ? goals : std::vector<Cell>();
}

bool hasHeadings(const SavedValue& root) {
    const auto model = root.find("actionModel");
    if (model && model->text() != "MAPF" && model->text() != "MAPF_T")
        throw model->error("the action model is MAPF or MAPF_T, not " + inQuotes(model->text()));
    return model && model->text() == "MAPF_T";
}

} // namespace

PlanFile readPlanViz(std::string_view bytes) {
    constexpr auto limits =
        std::to_array<ListLimit>({{"actualPaths", maxGhosts}, {"plannerPaths", maxGhosts}});
    const SavedValue root = SavedValue::parseForeign(bytes, limits);
    const bool isOnlyPlanned = !root.find("actualPaths") && root.find("plannerPaths");
    const SavedValue list = root[isOnlyPlanned ? "plannerPaths" : "actualPaths"];
    const std::vector<SavedValue> actions = list.items(maxGhosts);
    const int team = static_cast<int>(actions.size());
    if (team == 0)
        throw list.error("there is no plan, since this list is empty");
    if (const auto size = root.find("teamSize"); size && size->number() != team)
        throw size->error(fmt::format("the team's size differs from the {} below", counted(team, "path")));
    // A converter may leave all of a scenario's starts in the file.
    const std::vector<SavedValue> starts = root["start"].items(maxPlanSteps);
    if (std::ssize(starts) < team)
        throw root["start"].error(fmt::format("this list has {} for {}", counted(std::ssize(starts), "start"),
                                              counted(team, "path")));

    std::vector<Cell> goals = readTaskGoals(root, team);
    if (const auto ticks = root.find("agentMaxCounter"); ticks && ticks->number() > 1)
        throw ticks->error(continuousRefusal);
    const bool turns = hasHeadings(root);
    PathCollector paths;
    std::vector<std::string> headings(team);
    for (int agent = 0; agent < team; ++agent)
        headings[agent] = readActions(actions[agent], {starts[agent], turns}, paths);
    PlanFile file = std::move(paths).finish(turns ? PlanFile::Ambiguity::None : PlanFile::Ambiguity::Up);
    file.line = list.error({}).line();
    file.goals = std::move(goals);
    file.terms.isRowFirst = true;
    file.terms.lineOfAgent = linesOfValues(actions);
    for (int agent = 0; turns && agent < team; ++agent) {
        headings[agent].resize(file.plan.steps() + 1, headings[agent].back());
        file.headings.push_back(std::move(headings[agent]));
    }
    return file;
}

} // namespace triptych::ghosts
