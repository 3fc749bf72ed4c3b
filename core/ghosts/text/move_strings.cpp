#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"

#include <algorithm>
#include <limits>

namespace triptych::ghosts {
namespace {

constexpr std::string_view moveMarks = "rdluwRDLUW";
constexpr std::string_view moveSeparators = " \t,;\"";

/// What stands before the moves, up to its colon; may be empty.
std::string_view labelOfMoves(std::string_view text) {
    const std::string_view label = text.substr(0, text.find_first_of(":=") + 1);
    return isPathLabel(label) ? label : text.substr(0, 0);
}

std::string_view movesIn(const Line& line) {
    return line.text.substr(labelOfMoves(line.text).size());
}

bool isMoveLine(const Line& line) {
    const std::string_view moves = movesIn(line);
    return hasAnyOf(moves, moveMarks) && std::ranges::all_of(moves, [](char c) {
               return isDigit(c) || isOneOf(c, moveMarks) || isOneOf(c, moveSeparators);
           });
}

/// A line that is mostly moves has a slip in it, and is no remark.
bool couldBeMoves(const Line& line) {
    const std::string_view moves = trimmed(movesIn(line));
    const auto count = std::ranges::count_if(moves, [](char c) { return isOneOf(c, moveMarks); });
    return isMoveLine(line) || !hasLetter(line.text) ||
           3 * count >= 2 * std::ranges::count_if(moves, isLetter);
}

} // namespace

void addMoves(std::string_view moves, int down, PathCollector& paths, const BlameOfMove& blameAt) {
    const PathCollector::Blame blame = [&](const std::string& message) { return blameAt(moves, message); };
    Cell cell;
    paths.arrive(cell, 0, blame);
    while (takeWhile(moves, moveSeparators), !moves.empty()) {
        const std::string_view digits = takeWhile(moves, "0123456789");
        if (moves.empty() || !isOneOf(moves[0], moveMarks))
            throw blame("a move is one of u, d, l, r and w, not " + describeCharacter(moves));
        const Cell way = wayOf(static_cast<char>(moves[0] | ' '));
        for (int run = digits.empty() ? 1
                                      : parseNumber<int>(digits).value_or(std::numeric_limits<int>::max());
             run > 0; --run) {
            cell = cell + Cell{way.x, way.y * down};
            paths.arrive(cell, paths.nextStep(), blame);
        }
        moves.remove_prefix(1);
    }
}

Confidence confidenceInMoves(LineReader lines) {
    if (!skipTitles(lines, isMoveLine))
        return Confidence::None;
    // `LLLL` may as well be a row of a tiling.
    return hasAnyOf(lines.peek().text, "rdluw:") ? Confidence::Likely : Confidence::Possible;
}

PlanFile readMoveStrings(LineReader lines, std::vector<Doubt>& doubts) {
    RemarkWatch remarks(doubts);
    PathCollector paths;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        const std::string label = numberInLabel(labelOfMoves(line.text));
        const bool isTitle =
            paths.pathCount() == 0 && label.empty() && trimmed(movesIn(line)).size() < 2 && !isMoveLine(line);
        if (line.isBlank() || isTitle || isDebugging(line) || (label.empty() && !couldBeMoves(line))) {
            remarks.passOver(line, paths.pathCount() > 0 || !isOneOf(' ', trimmed(line.text)));
            continue;
        }
        paths.beginPath([&](const std::string& message) { return line.errorAt(0, message); }, line.number,
                        label);
        addMoves(movesIn(line), 1, paths, [&](std::string_view part, const std::string& message) {
            return line.errorAt(part, message);
        });
    }
    if (paths.pathCount() == 0)
        throw InputError(1, 1, "there is no plan; expected a line of moves for each agent");
    return std::move(paths).finish(PlanFile::Ambiguity::Starts);
}

} // namespace triptych::ghosts
