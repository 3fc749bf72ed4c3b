#include "core/ghosts/text/cell_scanner.h"
#include "core/ghosts/text/headings.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/path_collector.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <limits>

namespace triptych::ghosts {
namespace {

constexpr CellScanner::Terms agentTerms{"the row", "the column", "a path reads like Agent 0: (4,1)->(4,2)->"};

/// Nothing unless the last cell had a whole number for a third field.
std::optional<int> timeIn(const CellScanner& scanner) {
    return parseWhole(scanner.thirdField(), std::numeric_limits<int>::max());
}

/// A third number is a time or a heading. Only times rise all along a path, since a move keeps the heading.
bool hasTimes(CellScanner scanner) {
    int cells = 0;
    for (int last = -1; !scanner.atEnd(); scanner.takeArrow(), ++cells) {
        scanner.takeCell();
        if (timeIn(scanner).value_or(-1) <= last)
            return false;
        last = *timeIn(scanner);
    }
    return cells > 1;
}

void readAgentPath(const Line& line, int number, CellScanner scanner, PathCollector& paths,
                   HeadingWatch& headings) {
    std::string_view place = scanner.rest();
    const PathCollector::Blame blame = [&](const std::string& message) {
        return line.errorAt(place, message);
    };
    if (scanner.atEnd())
        throw blame("this agent has no path");
    paths.beginPath(blame, line.number, std::to_string(number));
    for (const bool isTimed = hasTimes(scanner); !scanner.atEnd(); scanner.takeArrow()) {
        place = scanner.rest();
        const auto [row, column] = scanner.takeCell();
        paths.arrive({column, row}, isTimed ? *timeIn(scanner) : paths.nextStep(), blame);
        headings.see(paths.pathCount() - 1, isTimed ? "" : scanner.thirdField());
    }
}

} // namespace

PlanFile readAgentLines(LineReader lines, std::vector<Doubt>& doubts) {
    refuseUnsolved(lines);
    RemarkWatch remarks(doubts);
    constexpr std::string_view keyword = "agent";
    PathCollector paths;
    HeadingWatch headings;
    std::optional<int> expected;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        if (!isAgentPath(line) && (isRemark(line) || !expected)) {
            remarks.passOver(line, expected.has_value());
            continue;
        }
        const std::string_view text = line.text.substr(line.text.find_first_not_of(fieldSeparators));
        if (lowerCase(text.substr(0, keyword.size())) != keyword)
            throw line.errorAt(
                text, fmt::format("expected 'Agent'; {}, and debugging lines must go", agentTerms.example));
        CellScanner scanner(line, text.substr(keyword.size()), agentTerms);
        const int number = scanner.takeLabel("the agent's number");
        // Some solvers count from 1.
        if (number != expected.value_or(std::min(number, 1)))
            throw line.errorAt(text, fmt::format("expected agent {} here", expected.value_or(0)));
        expected = number + 1;
        readAgentPath(line, number, scanner, paths, headings);
    }
    PlanFile file = std::move(paths).finish(PlanFile::Ambiguity::Axes);
    file.headings = headings.headingsIn(file.plan);
    return file;
}

} // namespace triptych::ghosts
