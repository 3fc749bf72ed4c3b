#include "core/ghosts/saved_plans.h"

#include "core/common/json_line.h"
#include "core/common/text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/statistics.h"
#include "core/ghosts/text/plan_forms.h"

#include <limits>

namespace triptych::ghosts {
namespace {

/// None if the list is left out.
std::vector<SavedValue> entriesUnder(const SavedValue& value, std::string_view key, int count) {
    const auto list = value.find(key);
    if (!list)
        return {};
    std::vector<SavedValue> entries = list->items(mostSavedSteps);
    if (std::ssize(entries) != count)
        throw list->error("expected a list of " + counted(count, "value"));
    return entries;
}

std::vector<int> linesUnder(const SavedValue& value, std::string_view key, int count) {
    std::vector<int> lines;
    for (const SavedValue& line : entriesUnder(value, key, count))
        lines.push_back(line.integer(1, std::numeric_limits<int>::max()));
    return lines;
}

} // namespace

Plan readSavedSteps(const SavedValue& value) {
    const std::vector<SavedValue> steps = value.items(mostSavedSteps);
    std::string text;
    for (const SavedValue& step : steps)
        text += step.text() + '\n';
    try {
        return readStepLines(UnwrappedText(text)).plan;
    } catch (const InputError& error) {
        throw(error.line() <= std::ssize(steps) ? steps[error.line() - 1] : value).error(error.what());
    }
}

Json stepsJson(const Plan& plan) {
    const std::string text = writePlan(plan);
    auto steps = Json::array();
    for (LineReader lines(text); !lines.atEnd();)
        steps.push_back(std::string(lines.take().text));
    return steps;
}

OpenedPlan readSavedPlan(const SavedValue& value) {
    OpenedPlan opened{readSavedSteps(value["steps"])};
    const int agents = opened.ghostCount();
    const int steps = opened.plan.steps();
    if (const auto name = value.find("name"))
        opened.name = name->text();
    opened.vanishes = value.isSet("vanish");
    opened.terms = {{},
                    value.isSet("row_first"),
                    linesUnder(value, "agent_lines", agents),
                    linesUnder(value, "step_lines", steps + 1)};
    for (const SavedValue& name : entriesUnder(value, "agents", agents))
        opened.terms.names.push_back(printable(name.text()));
    for (const SavedValue& end : entriesUnder(value, "ends", agents))
        opened.ends.push_back(end.integer(arrivalOf(opened.plan.paths[opened.ends.size()]), steps));
    for (const SavedValue& entry : entriesUnder(value, "headings", agents))
        if (const std::string& own = opened.headings.emplace_back(entry.text());
            std::ssize(own) != steps + 1 || !consistsOf(own, headingMarks))
            throw entry.error("expected " + counted(steps + 1, "heading") + ", each r, d, l, u or ?");
    return opened;
}

Json planJson(const OpenedPlan& opened) {
    Json json{{"steps", stepsJson(opened.plan)}};
    const auto addUnlessEmpty = [&](const char* key, const auto& value) {
        if (!value.empty())
            json[key] = value;
    };
    addUnlessEmpty("name", opened.name);
    addUnlessEmpty("agents", opened.terms.names);
    addUnlessEmpty("agent_lines", opened.terms.lineOfAgent);
    addUnlessEmpty("step_lines", opened.terms.lineOfStep);
    addUnlessEmpty("ends", opened.ends);
    addUnlessEmpty("headings", opened.headings);
    if (opened.terms.isRowFirst)
        json["row_first"] = true;
    if (opened.vanishes)
        json["vanish"] = true;
    return json;
}

std::size_t savedSizeBound(const OpenedPlan& opened) {
    constexpr std::size_t perPlan = 512;
    constexpr std::size_t perEntry = 28;
    constexpr std::size_t perEscape = 6;
    constexpr std::size_t perCell = std::string_view("(-2047,-2047),").size();
    const std::size_t agents = opened.plan.paths.size();
    std::size_t bytes =
        perPlan + opened.name.size() * perEscape + 4 * agents * perEntry +
        (opened.plan.steps() + 1) * (agents * perCell + opened.headings.size() + 2 * perEntry);
    for (const std::string& name : opened.terms.names)
        bytes += name.size() * perEscape;
    return bytes;
}

} // namespace triptych::ghosts
