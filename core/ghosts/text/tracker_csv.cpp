#include "core/common/cell_reader.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

/// Takes a record of a CSV file, whose quoted fields may have many lines. Nothing if a quote stays open.
std::optional<std::vector<std::string_view>> takeTrackerRecord(std::string_view& rest) {
    std::vector<std::string_view> fields;
    do {
        takeWhile(rest, " ");
        const std::string_view quoted = quotedCellAt(rest);
        if (quoted.empty() && rest.starts_with('"'))
            return std::nullopt;
        const std::string_view field = takeFront(rest, rest.find_first_of(",;\t\n", quoted.size()));
        fields.push_back(quoted.empty() ? trimmed(field) : quoted.substr(1, quoted.size() - 2));
    } while (!rest.empty() && takeFront(rest, 1) != "\n");
    return fields;
}

struct TrackerColumns {
    std::optional<std::size_t> agents;
    std::optional<std::size_t> moves;
    std::optional<std::size_t> flip;
};

TrackerColumns trackerColumnsIn(const Line& line) {
    constexpr std::size_t longestHeader = 4096;
    std::string_view rest = trimmed(line.text.substr(0, longestHeader));
    const auto fields = takeTrackerRecord(rest).value_or(std::vector<std::string_view>());
    TrackerColumns columns;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string name = lowerCase(fields[index]);
        if (name == "agents" || name == "agent_count")
            columns.agents = index;
        else if (name == "path" || name == "solution_plan")
            columns.moves = index;
        else if (name == "flip_up_down")
            columns.flip = index;
    }
    return columns;
}

bool isTrackerHeader(const Line& line) {
    const TrackerColumns columns = trackerColumnsIn(line);
    return columns.agents && columns.moves;
}

/// The text keeps its quotes, and with them the line under its title.
void skipToTrackerHeader(LineReader& lines) {
    constexpr int lastLine = 50;
    while (!lines.atEnd() && lines.peek().number < lastLine && !isTrackerHeader(lines.peek()) &&
           (hasWord(lines.peek().text) || !hasDigit(lines.peek().text)))
        lines.take();
}

class TrackerReader {
public:
    explicit TrackerReader(std::string_view bytes) : text_(bytes, UnwrappedText::Syntax::Structured) {}

    std::vector<PlanFile> read() {
        LineReader lines = text_.lines();
        skipToTrackerHeader(lines);
        const Line header = lines.take();
        const TrackerColumns columns = trackerColumnsIn(header);
        std::string_view rest =
            std::string_view(text_.text()).substr(offsetOf(header.text) + header.text.size());
        shift_ = text_.originalLine(header.number) - header.number;
        std::vector<PlanFile> files;
        std::vector<Doubt> doubts;
        while (takeWhile(rest, " \t\n"), !rest.empty()) {
            const std::string_view row = rest;
            const auto fields = takeTrackerRecord(rest);
            if (!fields)
                throw errorAt(row.substr(trimmed(row).size()), "the quote round these moves is still open");
            const auto field = [&](std::optional<std::size_t> column) {
                return column && *column < fields->size() ? (*fields)[*column] : row.substr(0, 0);
            };
            if (!trimmed(field(columns.moves)).empty())
                files.push_back(readRow(field(columns.agents), field(columns.moves), field(columns.flip)));
            else if (doubts.empty())
                doubts.push_back(
                    {lineOf(row), "this row has no plan, and was passed over, like any other such"});
        }
        if (files.empty())
            throw errorAt(header.text, "there is no plan in any row under this header");
        files.front().doubts = std::move(doubts);
        return files;
    }

private:
    std::size_t offsetOf(std::string_view part) const { return part.data() - text_.text().data(); }
    InputError errorAt(std::string_view part, const std::string& message) const {
        return text_.errorAt(offsetOf(part), message);
    }
    /// Parts must come in order.
    int lineOf(std::string_view part) {
        for (; counted_ < offsetOf(part); ++counted_)
            line_ += int{text_.text()[counted_] == '\n'};
        return line_ + shift_;
    }

    PlanFile readRow(std::string_view count, std::string_view moves, std::string_view flip) {
        const int agents = parseWhole(count, maxGhosts).value_or(0);
        if (agents == 0)
            throw errorAt(count,
                          fmt::format("the agents must be a whole number from 1 to the limit of {}, not {}",
                                      maxGhosts, inQuotes(count)));
        const int down = isAmong(lowerCase(flip), {"true", "1", "yes"}) ? -1 : 1;
        const auto blameAt = std::bind_front(&TrackerReader::errorAt, this);
        const std::string_view all = moves;
        PathCollector paths;
        // An agent that starts on its goal has an empty line.
        for (int agent = 0; agent < agents; ++agent) {
            if (moves.empty() && !(agent + 1 == agents && all.ends_with('\n')))
                throw errorAt(moves, fmt::format("this plan is cut short: it has moves for {} of its {}",
                                                 agent, counted(agents, "agent")));
            const std::string_view own = takeFront(moves, moves.find('\n'));
            takeFront(moves, 1);
            paths.beginPath([&](const std::string& message) { return errorAt(own, message); }, lineOf(own));
            addMoves(own, down, paths, blameAt);
        }
        if (!trimmed(moves).empty())
            throw errorAt(moves, "these moves go on past the row's " + counted(agents, "agent"));
        PlanFile file = std::move(paths).finish(PlanFile::Ambiguity::Starts);
        cells_ += file.plan.paths.size() * (file.plan.steps() + 1);
        if (cells_ > maxPlanCells)
            throw errorAt(all,
                          fmt::format("the rows' ghosts times their steps are past the limit of {}; keep "
                                      "fewer rows",
                                      maxPlanCells));
        return file;
    }

    UnwrappedText text_;
    std::size_t counted_ = 0;
    int line_ = 1;
    int shift_ = 0;
    std::size_t cells_ = 0;
};

} // namespace

bool startsWithTrackerHeader(LineReader lines) {
    skipToTrackerHeader(lines);
    return isTrackerHeader(lines.peek());
}

std::vector<PlanFile> readTrackerCsv(std::string_view bytes) {
    return TrackerReader(bytes).read();
}

} // namespace triptych::ghosts
