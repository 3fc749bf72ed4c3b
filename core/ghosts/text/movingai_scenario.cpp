#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/octile_ruler.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace triptych::ghosts {
namespace {

std::string_view fileNameIn(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string stemOfMap(std::string_view path) {
    const std::string name = lowerCase(fileNameIn(path));
    return name.ends_with(".map") ? name.substr(0, name.size() - 4) : name;
}

struct AgentRow {
    Line line;
    std::string_view mapName;
    /// Empty if the row says `0 0`.
    Size size;
    Ghost ghost;
    /// 0 if unknown.
    double length = 0;
    /// Where messages point.
    std::string_view sizeField, startField, goalField;
};

/// The numbers are counted from the end, since a map's name can hold spaces.
AgentRow readAgent(const Line& line) {
    // Elsewhere a comma may be in the name, or be the length's decimal point.
    const bool isTabbed = isOneOf('\t', trimmed(line.text));
    const std::string_view separators = !isTabbed && std::ranges::count(line.text, ';') >= 8   ? " \t\";"
                                        : !isTabbed && std::ranges::count(line.text, ',') >= 8 ? " \t\","
                                                                                               : " \t\"";
    std::string_view rest = line.text;
    const auto trimEnd = [&] { rest = rest.substr(0, rest.find_last_not_of(separators) + 1); };
    takeWord(rest, separators);
    takeWhile(rest, separators);
    std::array<std::string_view, 7> fields;
    for (std::string_view& field : std::views::reverse(fields)) {
        trimEnd();
        field = rest.substr(rest.find_last_of(separators) + 1);
        rest.remove_suffix(field.size());
    }
    trimEnd();
    if (rest.empty())
        throw line.errorAt(0, "an agent has 9 fields: bucket, map, width, height, start x and y, goal x and "
                              "y, and length");
    const bool hasSize = parseWhole(fields[0], 0) != 0 || parseWhole(fields[1], 0) != 0;
    const Size bounds = hasSize ? Size{readNumber(line, fields[0], "the width", 1, maxHouseSide),
                                       readNumber(line, fields[1], "the height", 1, maxHouseSide)}
                                : Size{maxHouseSide, maxHouseSide};
    const auto cellAt = [&](int field) {
        return Cell{readNumber(line, fields[field], "x", 0, bounds.width - 1),
                    readNumber(line, fields[field + 1], "y", 0, bounds.height - 1)};
    };
    std::string length(fields[6]);
    std::ranges::replace(length, ',', '.');
    return {line,
            rest,
            hasSize ? bounds : Size{},
            {cellAt(2), cellAt(4)},
            parseNumber<double>(length).value_or(0),
            fields[0],
            fields[2],
            fields[4]};
}

/// Walks over a scenario's agents, which must all be on one map.
class AgentReader {
public:
    explicit AgentReader(LineReader lines) : lines_(lines) {
        skipTitles(lines_, [](const Line& line) { return isScenarioHeader(line) || isAgentRow(line); });
        if (isAgentRow(lines_.peek()))
            return;
        const Line line = lines_.atEnd() ? lines.peek() : lines_.take();
        Fields fields(line);
        fields.take();
        if (!isScenarioHeader(line) || parseWhole(fields.take(), 1) != 1)
            throw line.errorAt(0, "a MovingAI scenario begins with the line 'version 1', or with an agent");
        // The columns may have been given names.
        if (lines_.skipBlankLines(); hasWord(lines_.peek().text) && !hasDigit(lines_.peek().text))
            lines_.take();
        skipEmptyRows();
    }

    bool atEnd() const { return lines_.atEnd(); }
    Line nextLine() const { return lines_.peek(); }

    AgentRow take() {
        const AgentRow row = readAgent(lines_.take());
        skipEmptyRows();
        if (!mapName_)
            mapName_ = row.mapName;
        if (fileNameIn(row.mapName) != fileNameIn(*mapName_))
            throw row.line.errorAt(
                row.mapName, fmt::format("this agent is on {}, but those above are on {}; a house has one "
                                         "map, so give each map a scenario of its own",
                                         inQuotes(row.mapName), inQuotes(*mapName_)));
        return row;
    }

private:
    void skipEmptyRows() {
        while (!atEnd() && consistsOf(nextLine().text, fieldSeparators))
            lines_.take();
    }

    LineReader lines_;
    std::optional<std::string_view> mapName_;
};

/// The starts, or the goals, that earlier lines have taken.
class Places {
public:
    Places(const UnwrappedText& text, const House& map, std::string_view noun)
        : text_(text), map_(map), noun_(noun) {}

    void take(Cell cell, const Line& line, std::string_view field) {
        if (!map_.walls.contains(cell))
            throw line.errorAt(field, fmt::format("the {} {} is off the map, which is {}x{}", noun_,
                                                  cellName(cell), map_.size().width, map_.size().height));
        if (!map_.isCorridor(cell))
            throw line.errorAt(field, fmt::format("the {} {} is a wall of the map", noun_, cellName(cell)));
        if (const auto [owner, isNew] = lineOf_.emplace(cell, line.number); !isNew)
            throw line.errorAt(field, fmt::format("{} is already the {} of the agent on line {}",
                                                  cellName(cell), noun_, text_.originalLine(owner->second)));
    }

private:
    const UnwrappedText& text_;
    const House& map_;
    std::string_view noun_;
    std::map<Cell, int> lineOf_;
};

House readAgentsOnto(const UnwrappedText& text, const House& map, std::optional<int> agents) {
    House house{map.walls};
    Places starts(text, map, "start");
    Places goals(text, map, "goal");
    AgentReader rows(text.lines());
    while (!rows.atEnd() && house.ghostCount() != agents) {
        const AgentRow row = rows.take();
        if (house.ghostCount() == maxGhosts)
            throw row.line.errorAt(0, fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        if (row.size != Size{} && row.size != map.size())
            throw row.line.errorAt(row.sizeField,
                                   fmt::format("the scenario is for a map of {}x{}, but the map is {}x{}",
                                               row.size.width, row.size.height, map.size().width,
                                               map.size().height));
        starts.take(row.ghost.start, row.line, row.startField);
        goals.take(row.ghost.goal, row.line, row.goalField);
        house.ghosts.push_back(row.ghost);
    }
    if (house.ghostCount() < agents.value_or(0))
        throw rows.nextLine().errorAt(0, fmt::format("the scenario ends after {}, but {} are wanted",
                                                     counted(house.ghostCount(), "agent"), *agents));
    return house;
}

} // namespace

ScenarioSummary summarizeScenario(std::string_view bytes) {
    const UnwrappedText text(bytes);
    return text.read([&](LineReader lines) {
        ScenarioSummary summary;
        for (AgentReader rows(lines); !rows.atEnd(); ++summary.agents) {
            const AgentRow row = rows.take();
            if (summary.agents == 0)
                summary = {.mapName = std::string(fileNameIn(row.mapName)),
                           .size = row.size,
                           .line = text.originalLine(row.line.number)};
            for (const Cell cell : {row.ghost.start, row.ghost.goal})
                summary.floor = {std::max(summary.floor.width, cell.x + 1),
                                 std::max(summary.floor.height, cell.y + 1)};
            if (row.length > 0 && summary.ways.size() < maxGhosts)
                summary.ways.push_back({row.ghost, row.length});
        }
        if (summary.size != Size{})
            summary.floor = summary.size;
        return summary;
    });
}

MapMatch matchMap(const ScenarioSummary& scenario, const House& map, std::string_view mapFile) {
    if (!mapFile.empty() && stemOfMap(mapFile) == stemOfMap(scenario.mapName))
        return {.isConfirmed = true};
    // On a large map a way can take a search of all of it, and the first ones are evidence enough.
    constexpr Work enough = 200'000'000;
    const Budget unlimited;
    Meter meter(unlimited);
    OctileRuler ruler(map);
    for (auto way = scenario.ways.begin(); way != scenario.ways.end() && meter.spent() < enough; ++way) {
        const auto length = ruler.between(way->ends.start, way->ends.goal, meter);
        // Some files have two decimals, and some a short square root of 2.
        if (!length || std::abs(*length - way->length) > 0.01 + 0.0002 * *length)
            return {.misfit = fmt::format("the way from {} to {} is {:.6g} long in the scenario, but {}",
                                          cellName(way->ends.start), cellName(way->ends.goal), way->length,
                                          length ? fmt::format("{:.6g} on this map", *length)
                                                 : "this map has none")};
    }
    return {.isConfirmed = !scenario.ways.empty()};
}

House readScenario(std::string_view bytes, const House& map, std::optional<int> agents) {
    const UnwrappedText text(bytes);
    return text.read([&](LineReader) { return readAgentsOnto(text, map, agents); });
}

std::string writeScenario(const House& house, std::string_view mapName, const Budget& budget) {
    std::string name(trimmed(mapName).empty() ? "house.map" : mapName);
    std::ranges::replace_if(name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '_');
    std::string text = "version 1\n";
    OctileRuler ruler(house);
    Meter meter(budget);
    for (const auto& [start, goal] : house.ghosts) {
        const double length = budget.expired() ? 0 : ruler.between(start, goal, meter).value_or(0);
        text +=
            fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", static_cast<int>(length / 4), name,
                        house.size().width, house.size().height, start.x, start.y, goal.x, goal.y, length);
    }
    return text;
}

} // namespace triptych::ghosts
