#include "core/tiling/search/problem.h"
#include "core/tiling/search/tuning.h"
#include "core/tiling/solve.h"
#include "core/tiling/text/board_drawings.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

constexpr std::string_view matrixSpacing = " \t,;\"'";

/// The digits of `0110`, `0, 1, 1, 0` or `0. 1. 1. 0.`; nothing for any other text. In `0,1 1,0` and
/// `0,1;1,0` the separators differ, which makes pairs of them.
std::optional<std::string> digitsOf(std::string_view text) {
    std::string digits;
    std::optional<char> separator;
    takeWhile(text, matrixSpacing);
    while (!text.empty() && std::ssize(digits) <= maxBoardSide) {
        const std::string_view word = takeUntil(text, matrixSpacing);
        const std::string_view gap = takeWhile(text, matrixSpacing);
        if (digits.empty() && text.empty() && consistsOf(word, "01"))
            return std::string(word.substr(0, maxBoardSide + 1));
        const auto digit =
            word.starts_with("00") || word.starts_with("01") ? std::nullopt : parseWhole(word, 1);
        const char mark = isOneOf(';', gap) ? ';' : isOneOf(',', gap) ? ',' : ' ';
        if (!digit || (!text.empty() && separator.value_or(mark) != mark))
            return std::nullopt;
        separator = mark;
        digits += *digit == 1 ? '1' : '0';
    }
    return digits;
}

/// Adds the rows that brackets or the line's end mark off. False, with none added, if the line has anything
/// else.
bool addMatrixRows(std::vector<DrawnRow>& rows, const Line& line, std::string_view data, int& depth) {
    const std::size_t before = rows.size();
    while (!data.empty() && std::ssize(rows) <= maxBoardSide) {
        auto digits = digitsOf(takeUntil(data, "()[]{}"));
        if (!digits) {
            rows.resize(before);
            return false;
        }
        if (!digits->empty())
            rows.push_back({line, std::move(*digits)});
        if (const std::string_view bracket = takeFront(data, 1); !bracket.empty())
            depth += hasAnyOf(bracket, "([{") ? 1 : -1;
    }
    return true;
}

/// The better reading is the one that the pieces can cover, or else whose area they have, or else the larger.
/// Pieces in any number cover most scraps, so for them a few cells count for nothing.
std::tuple<bool, bool, int> meritOfReading(const Board& board, const Puzzle& model) {
    const int area = board.freeArea();
    if (area == 0 || (4 * area < board.size().area() && model.set.leastArea() < area))
        return {false, false, area};
    const Puzzle puzzle{board, model.set, {}, model.isFitting() ? Objective::Fit : Objective::AnyTiling};
    const Result result = solve(puzzle, withinWork({}, tuning::workOnAReading), {.explains = false});
    return {result.status != Status::Impossible, !isAnyOf<WrongArea, UnfillableRegion>(result.fact), area};
}

} // namespace

std::optional<Board> readMatrix(LineReader& lines, std::string_view data, Choices& choices) {
    if (isLetter(data[0])) // np.array([...])
        takeUntil(data, "([{");
    LineReader ahead = lines;
    std::vector<DrawnRow> rows;
    int depth = 0;
    bool isWhole = addMatrixRows(rows, ahead.take(), data, depth);
    // A list in brackets ends with them; rows without end at a line of another kind.
    const bool isOneList = depth > 0 || rows.size() != 1;
    while (isWhole && !ahead.atEnd() && std::ssize(rows) <= maxBoardSide &&
           (isOneList ? depth > 0 : hasDigit(ahead.peek().text) && !hasWord(ahead.peek().text))) {
        const Line line = ahead.take();
        isWhole = addMatrixRows(rows, line, line.text, depth);
    }
    if (!isWhole || depth != 0 || rows.size() < 2 || rows[0].marks.size() < 2)
        return std::nullopt;

    const int line = rows[0].line.number;
    const bool isPairs = rows[0].marks.size() == 2 && trimmed(rows[0].line.text).size() > 2;
    if (isPairs && !choices.asksFor(Reading::Matrix)) {
        if (!isOneOf('(', data) || isOneOf('[', data.substr(1)))
            choices.doubt(line, "these two columns of 0 and 1 were read as the holes' coordinates",
                          Reading::Matrix);
        return std::nullopt;
    }

    lines = ahead;
    Board onesAreHoles = boardOf(rows, [](char digit) { return digit == '1'; });
    Board zerosAreHoles = boardOf(rows, [](char digit) { return digit == '0'; });
    if (choices.asksFor(Reading::Holes) || choices.asksFor(Reading::Shape))
        return choices.asksFor(Reading::Holes) ? onesAreHoles : zerosAreHoles;
    if (meritOfReading(zerosAreHoles, choices.model()) > meritOfReading(onesAreHoles, choices.model())) {
        choices.doubt(line, "0 was read as a hole, and 1 as a cell to cover", Reading::Holes);
        return zerosAreHoles;
    }
    choices.doubt(line, "1 was read as a hole, and 0 as a cell to cover", Reading::Shape);
    return onesAreHoles;
}

} // namespace triptych::tiling
