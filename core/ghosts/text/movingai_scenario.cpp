#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numbers>

namespace triptych::ghosts {
namespace {

struct AgentRow {
    Line line;
    std::string_view mapName;
    Size size;
    Ghost ghost;
    /// Where messages point.
    std::string_view sizeField, startField, goalField;
};

void readScenarioHeader(LineReader& lines) {
    const LineReader top = lines;
    skipTitles(lines, isScenarioHeader);
    const Line line = lines.atEnd() ? top.peek() : lines.take();
    std::string_view rest = line.text;
    takeWord(rest);
    if (!isScenarioHeader(line) || (trimmed(rest) != "1" && trimmed(rest) != "1.0"))
        throw line.errorAt(0, "a MovingAI scenario begins with the line 'version 1'");
    lines.skipBlankLines();
}

/// The numbers are counted from the end, since a map's name can hold spaces.
AgentRow takeAgent(LineReader& lines) {
    const Line line = lines.take();
    lines.skipBlankLines();
    std::string_view rest = trimmed(line.text);
    takeWord(rest);
    std::array<std::string_view, 7> fields;
    for (std::size_t count = fields.size(); count > 0; --count) {
        const std::string_view field = fields[count - 1] = rest.substr(rest.find_last_of(" \t") + 1);
        rest = trimmed(rest.substr(0, rest.size() - field.size()));
    }
    if (rest.empty())
        throw line.errorAt(0, "an agent has 9 fields: bucket, map, width, height, start x and y, goal x and "
                              "y, and length");
    const Size size{readNumber(line, fields[0], "the width", 1, maxHouseSide),
                    readNumber(line, fields[1], "the height", 1, maxHouseSide)};
    const auto cellAt = [&](int field) {
        return Cell{readNumber(line, fields[field], "x", 0, size.width - 1),
                    readNumber(line, fields[field + 1], "y", 0, size.height - 1)};
    };
    return {line, rest, size, {cellAt(2), cellAt(4)}, fields[0], fields[2], fields[4]};
}

/// The starts, or the goals, that earlier lines have taken.
class Places {
public:
    Places(const House& map, std::string_view noun) : map_(map), noun_(noun) {}

    void take(Cell cell, const Line& line, std::string_view field) {
        if (!map_.isCorridor(cell))
            throw line.errorAt(field, fmt::format("the {} {} is a wall of the map", noun_, cellName(cell)));
        if (const auto [owner, isNew] = lineOf_.emplace(cell, line.number); !isNew)
            throw line.errorAt(field, fmt::format("{} is already the {} of the agent on line {}",
                                                  cellName(cell), noun_, owner->second));
    }

private:
    const House& map_;
    std::string_view noun_;
    std::map<Cell, int> lineOf_;
};

} // namespace

ScenarioSummary summarizeScenario(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    LineReader lines(text);
    ScenarioSummary summary;
    for (readScenarioHeader(lines); !lines.atEnd(); ++summary.agents)
        if (const AgentRow row = takeAgent(lines); summary.agents == 0)
            summary = {std::string(row.mapName), row.size};
    return summary;
}

House readScenario(std::string_view bytes, const House& map, std::optional<int> agents) {
    const std::string text = decodeText(bytes);
    LineReader lines(text);
    House house{map.walls};
    Places starts(map, "start");
    Places goals(map, "goal");
    for (readScenarioHeader(lines); !lines.atEnd() && house.ghostCount() != agents;) {
        const AgentRow row = takeAgent(lines);
        if (house.ghostCount() == maxGhosts)
            throw row.line.errorAt(0, fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        if (row.size != map.size())
            throw row.line.errorAt(row.sizeField,
                                   fmt::format("the scenario is for a map of {}x{}, but the map is {}x{}",
                                               row.size.width, row.size.height, map.size().width,
                                               map.size().height));
        starts.take(row.ghost.start, row.line, row.startField);
        goals.take(row.ghost.goal, row.line, row.goalField);
        house.ghosts.push_back(row.ghost);
    }
    if (house.ghostCount() < agents.value_or(0))
        throw lines.peek().errorAt(0, fmt::format("the scenario ends after {}, but {} are wanted",
                                                  counted(house.ghostCount(), "agent"), *agents));
    return house;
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
