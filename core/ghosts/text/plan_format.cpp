#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/lines.h"

#include <fmt/core.h>

#include <iterator>
#include <limits>

namespace triptych::ghosts {
namespace {

/// Walks over one line such as `0:(1,4),(1,0),`.
class StepScanner {
public:
    explicit StepScanner(const Line& line) : line_(line), rest_(line.text) { skipSeparators(); }

    std::vector<Cell> read(int step) {
        if (number("the step", std::numeric_limits<int>::max()) != step)
            throw line_.errorAt(0, fmt::format("expected step {} here", step));
        expect(':');
        skipSeparators();
        std::vector<Cell> cells;
        while (!rest_.empty()) {
            if (cells.size() == maxGhosts)
                throw line_.errorAt(rest_,
                                    fmt::format("this cell is past the limit of {} ghosts", maxGhosts));
            cells.push_back(cell());
            skipSeparators();
        }
        return cells;
    }

private:
    Cell cell() {
        expect('(');
        const int x = number("x", maxHouseSide - 1);
        skipSeparators();
        const int y = number("y", maxHouseSide - 1);
        skipHeading();
        expect(')');
        return {x, y};
    }

    /// The third field of `(1,4,X_PLUS)`.
    void skipHeading() {
        const std::string_view field = rest_.substr(0, rest_.find(')'));
        if (field.starts_with(',') && hasLetter(field) && !hasAnyOf(field.substr(1), ",("))
            rest_.remove_prefix(field.size());
    }

    int number(std::string_view what, int highest) {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(":,;() \t\""));
        rest_ = trimmed(rest_.substr(word.size()));
        return readNumber(line_, word, what, 0, highest);
    }

    /// A spreadsheet splits a step at its commas, and puts its own marks in their place.
    void skipSeparators() { takeFront(rest_, rest_.find_first_not_of(fieldSeparators)); }

    void expect(char mark) {
        if (!rest_.starts_with(mark))
            throw line_.errorAt(rest_, fmt::format("expected '{}', not {}; a step reads like 0:(1,4),(1,0),",
                                                   mark, describeCharacter(rest_)));
        rest_ = trimmed(rest_.substr(1));
    }

    Line line_;
    std::string_view rest_;
};

Plan readSteps(LineReader lines) {
    Plan plan;
    skipTitles(lines, isPlanStep);
    if (lines.atEnd())
        throw InputError(1, 1, "there is no plan; a step reads like 0:(1,4),(1,0),");
    for (int step = 0; !lines.atEnd(); lines.skipBlankLines()) {
        const Line line = lines.take();
        if (consistsOf(line.text, fieldSeparators) ||
            (isLetter(trimmed(line.text).front()) && isOneOf('=', line.text)))
            continue;
        const std::vector<Cell> cells = StepScanner(line).read(step);
        if (step++ == 0)
            plan.paths.resize(cells.size());
        if (cells.size() != plan.paths.size())
            throw line.errorAt(line.text.size(),
                               fmt::format("this step has {}, but step 0 has {}",
                                           counted(std::ssize(cells), "cell"), plan.paths.size()));
        for (std::size_t ghost = 0; ghost < cells.size(); ++ghost)
            plan.paths[ghost].push_back(cells[ghost]);
    }
    return plan;
}

} // namespace

Plan readPlan(std::string_view bytes) {
    return UnwrappedText(bytes).read(readSteps);
}

std::string writePlan(const Plan& plan) {
    std::string text;
    for (int step = 0; step <= plan.steps(); ++step) {
        fmt::format_to(std::back_inserter(text), "{}:", step);
        for (const Path& path : plan.paths)
            fmt::format_to(std::back_inserter(text), "({},{}),", path.at(step).x, path.at(step).y);
        text += '\n';
    }
    return text;
}

} // namespace triptych::ghosts
