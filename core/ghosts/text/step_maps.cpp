#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace triptych::ghosts {
namespace {

/// The number of `Step 3:`, `t = 3` or `--- Time 3 ---`.
std::optional<int> stepOfHeading(const Line& line) {
    constexpr std::string_view marks = " \t:=-#*";
    if (line.text.size() > 80)
        return std::nullopt;
    std::string_view rest = line.text;
    if (!isAmong(lowerCase(takeWord(rest, marks)),
                 {"step", "time", "timestep", "t", "turn", "move", "frame"}))
        return std::nullopt;
    const auto step = parseNumber<int>(takeWord(rest, marks));
    return consistsOf(rest, marks) ? step : std::nullopt;
}

bool isRowOfStep(const Line& line) {
    const std::string_view row = trimmed(line.text);
    const bool isProse = isOneOf(' ', row) && !(row.starts_with('#') && row.ends_with('#')) && hasWord(row);
    return !row.empty() && !isProse &&
           std::ranges::all_of(row, [](char c) { return isLetter(c) || isOneOf(c, "#@._*+ "); });
}

struct StepMap {
    Line first;
    std::optional<int> step;
    std::vector<Line> rows;
};

/// Has no rows at the end of the text. Calls `passOver` for each line that is no part of a map.
StepMap takeStepMap(LineReader& lines, const auto& passOver) {
    StepMap map;
    while (!lines.atEnd() && !isRowOfStep(lines.peek())) {
        const Line line = lines.take();
        if (const auto step = stepOfHeading(line))
            map = {line, step};
        else
            passOver(line);
    }
    if (!map.step)
        map.first = lines.peek();
    while (!lines.atEnd() && !lines.peek().isBlank() && !stepOfHeading(lines.peek()) &&
           map.rows.size() <= maxHouseSide)
        if (const Line line = lines.take(); isRowOfStep(line))
            map.rows.push_back(line);
        else
            passOver(line);
    return map;
}

/// A title of one word would pass for a row.
void skipToFirstStep(LineReader& lines) {
    LineReader ahead = lines;
    for (int skipped = 0; skipped < 20 && !stepOfHeading(ahead.peek()) && !hasAnyOf(ahead.peek().text, "#");
         ++skipped)
        ahead.take();
    if (stepOfHeading(ahead.peek()) == 0)
        lines = ahead;
}

std::string wallsOfStep(const StepMap& map) {
    std::string walls;
    for (const Line& row : map.rows) {
        for (const char c : trimmed(row.text))
            walls += c == '#' ? '#' : '.';
        walls += '\n';
    }
    return walls;
}

/// Where a map has each small letter, and then each capital.
using Sightings = std::array<std::optional<Cell>, 2 * letteredGhosts>;

Sightings sightingsIn(const StepMap& map) {
    Sightings seen;
    const std::size_t indent = commonIndent(map.rows);
    for (int y = 0; y < std::ssize(map.rows); ++y) {
        const Line& row = map.rows[y];
        if (endOfCells(row) > indent + maxHouseSide || y == maxHouseSide)
            throw row.errorAt(0, fmt::format("this map is larger than the limit of {0}x{0}", maxHouseSide));
        for (std::size_t at = indent; at < row.text.size(); ++at) {
            const char c = row.text[at];
            if (c == '*')
                throw row.errorAt(at,
                                  "a '*' does not say which ghost it is; write this plan as a line a step");
            if (!isLetter(c))
                continue;
            std::optional<Cell>& place = seen[c >= 'a' ? c - 'a' : letteredGhosts + c - 'A'];
            if (place && c >= 'a')
                throw row.errorAt(at, fmt::format("'{}' stands twice in this map", c));
            place = Cell{static_cast<int>(at - indent), y};
        }
    }
    return seen;
}

/// A map has one letter a cell, so a ghost that it lacks is under another ghost, or else under its goal.
Cell hidingPlaceOf(int ghost, Cell from, const Sightings& now, const Sightings& after) {
    const std::optional<Cell>& next = after[ghost];
    const auto isNear = [](Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) <= 1; };
    for (int other = 0; next && other < letteredGhosts; ++other)
        if (const auto place = now[other]; place && isNear(*place, from) && isNear(*place, *next))
            return *place;
    const auto goal = now[letteredGhosts + ghost];
    return goal && isNear(*goal, from) ? *goal : from;
}

void addPathsSeen(const std::vector<Sightings>& steps, PlanFile& file, std::vector<Doubt>& doubts) {
    const std::vector<int>& lines = file.terms.lineOfStep;
    bool hasGuessed = false;
    for (int ghost = 0; ghost < letteredGhosts; ++ghost) {
        if (std::ranges::none_of(steps, [ghost](const Sightings& seen) { return seen[ghost].has_value(); }))
            continue;
        const auto start = steps.front()[ghost];
        if (!start || ghost != file.ghostCount())
            throw InputError(lines.front(), 1, "the first map lacks ghost " + ghostName(file.ghostCount()));
        Path& path = file.plan.paths.emplace_back(1, *start);
        for (std::size_t step = 1; step < steps.size(); ++step) {
            const auto seen = steps[step][ghost];
            const Sightings& after = steps[std::min(step + 1, steps.size() - 1)];
            path.push_back(seen ? *seen : hidingPlaceOf(ghost, path.back(), steps[step], after));
            if (!seen && !std::exchange(hasGuessed, true))
                doubts.push_back({lines[step], fmt::format("this map lacks {}, which was taken to be on {}",
                                                           ghostName(ghost), cellName(path.back()))});
        }
    }
}

} // namespace

PlanFile readStepMaps(LineReader lines, std::vector<Doubt>& doubts) {
    PlanFile file;
    RemarkWatch remarks(doubts);
    std::vector<Sightings> steps;
    std::size_t height = 0;
    const auto passOver = [&](const Line& line) {
        if (!steps.empty() && !line.isBlank() && !hasLetter(line.text) && !consistsOf(line.text, "-= "))
            throw line.errorAt(trimmed(line.text),
                               "expected the map of the next step; check one house at a time");
        remarks.passOver(line, !steps.empty());
    };
    for (skipToFirstStep(lines); !lines.atEnd();) {
        const StepMap map = takeStepMap(lines, passOver);
        if (map.rows.empty() && !map.step)
            break;
        if (map.step && map.step != std::ssize(steps))
            throw map.first.errorAt(0, fmt::format("expected step {} here", steps.size()));
        height = steps.empty() ? map.rows.size() : height;
        const Line& last = map.rows.empty() ? map.first : map.rows.back();
        if (map.rows.size() != height)
            throw last.errorAt(map.rows.size() < height ? endOfCells(last) : 0,
                               fmt::format("this map has {}, but the first has {}",
                                           counted(std::ssize(map.rows), "row"), height));
        if (steps.size() * letteredGhosts > maxPlanCells / 4)
            throw map.first.errorAt(0, "this map is past the limit of " + counted(std::ssize(steps), "step"));
        steps.push_back(sightingsIn(map));
        file.terms.lineOfStep.push_back(map.first.number);
    }
    addPathsSeen(steps, file, doubts);
    if (file.plan.paths.empty())
        throw InputError(1, 1, "there is no plan, since these maps have no ghosts");
    file.line = file.terms.lineOfStep.front();
    return file;
}

bool startsWithStepMaps(LineReader lines) {
    // A contest file may well have two houses with the same walls.
    bool hasHouseHeader = false;
    const auto passOver = [&](const Line& line) {
        hasHouseHeader = hasHouseHeader || (isHouseHeader(line) && hasAnyOf(trimmed(line.text), " \t,;"));
    };
    skipToFirstStep(lines);
    const StepMap first = takeStepMap(lines, passOver);
    const StepMap second = takeStepMap(lines, passOver);
    const auto hasGhost = [](const StepMap& map) {
        return std::ranges::any_of(map.rows, [](const Line& row) { return isOneOf('a', row.text); });
    };
    if (!hasGhost(first) || hasHouseHeader)
        return false;
    return (first.step && second.step) ||
           (hasGhost(second) && wallsOfStep(first) == wallsOfStep(second) &&
            std::ranges::any_of(first.rows, [](const Line& row) { return hasAnyOf(row.text, "#."); }));
}

} // namespace triptych::ghosts
