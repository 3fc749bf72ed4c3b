#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numbers>
#include <ranges>

namespace triptych::ghosts {
namespace {

struct AgentRow {
    Line line;
    std::string_view mapName;
    /// Empty if the row says `0 0`.
    Size size;
    Ghost ghost;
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
    takeFront(rest, rest.find_first_not_of(separators));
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
    return {line, rest, hasSize ? bounds : Size{}, {cellAt(2), cellAt(4)}, fields[0], fields[2], fields[4]};
}

/// Walks over a scenario's agents, which must all be on one map.
class AgentReader {
public:
    explicit AgentReader(LineReader lines) : lines_(lines) {
        skipTitles(lines_, [](const Line& line) { return isScenarioHeader(line) || isAgentRow(line); });
        if (isAgentRow(lines_.peek()))
            return;
        const Line line = lines_.atEnd() ? lines.peek() : lines_.take();
        std::string_view rest = line.text;
        takeWord(rest, fieldSeparators);
        if (!isScenarioHeader(line) || parseWhole(takeWord(rest, fieldSeparators), 1) != 1)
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
    static std::string_view fileNameIn(std::string_view path) {
        return path.substr(path.find_last_of("/\\") + 1);
    }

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
    return UnwrappedText(bytes).read([](LineReader lines) {
        ScenarioSummary summary;
        for (AgentReader rows(lines); !rows.atEnd(); ++summary.agents)
            if (const AgentRow row = rows.take(); summary.agents == 0)
                summary = {std::string(row.mapName), row.size};
        return summary;
    });
}

Size floorOfScenario(std::string_view bytes) {
    return UnwrappedText(bytes).read([](LineReader lines) {
        Size floor;
        for (AgentReader rows(lines); !rows.atEnd();) {
            const AgentRow row = rows.take();
            if (row.size != Size{})
                return row.size;
            for (const Cell cell : {row.ghost.start, row.ghost.goal})
                floor = {std::max(floor.width, cell.x + 1), std::max(floor.height, cell.y + 1)};
        }
        return floor;
    });
}

House readScenario(std::string_view bytes, const House& map, std::optional<int> agents) {
    const UnwrappedText text(bytes);
    return text.read([&](LineReader) { return readAgentsOnto(text, map, agents); });
}

std::string writeScenario(const House& house, std::string_view mapName) {
    std::string name(trimmed(mapName).empty() ? "house.map" : mapName);
    std::ranges::replace_if(name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '_');
    std::string text = "version 1\n";
    for (const auto& [start, goal] : house.ghosts) {
        const int across = std::abs(goal.x - start.x);
        const int down = std::abs(goal.y - start.y);
        const double length = std::abs(across - down) + std::numbers::sqrt2 * std::min(across, down);
        text +=
            fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", static_cast<int>(length / 4), name,
                        house.size().width, house.size().height, start.x, start.y, goal.x, goal.y, length);
    }
    return text;
}

} // namespace triptych::ghosts
