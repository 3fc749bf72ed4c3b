#include "core/tiling/text/piece_drawings.h"

#include "core/tiling/piece_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace triptych::tiling {
namespace {

void addCell(DrawnPiece& piece, Cell cell, const Line& row, std::size_t offset) {
    if (std::ssize(piece.shape) == maxPieceCells)
        throw row.errorAt(offset, fmt::format("a piece has more cells than the limit of {}", maxPieceCells));
    piece.shape.push_back(cell);
}

/// A title is a word, and in a word letters differ from their neighbours more often than not.
bool isRowOfLetters(std::string_view row) {
    int letters = 0;
    int changes = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (!isLetter(row[at]) && !isOneOf(row[at], ". \t"))
            return false;
        letters += int{isLetter(row[at])};
        changes += int{isLetter(row[at]) && row.find(row[at]) == at};
    }
    return changes <= 1 || isOneOf('.', row.substr(0, row.size() - 1)) || 2 * changes <= letters;
}

} // namespace

Ink Ink::of(LineReader lines) {
    std::map<char, int> paragraphsIn;
    char last = 0;
    bool hasPiecesSideBySide = false;
    while (!lines.atEnd()) {
        const std::string_view row = trimmed(lines.take().text);
        const std::size_t first = row.find_first_not_of("0. \t");
        const char mark = first == std::string_view::npos ? '\0' : row[first];
        const bool isRow = mark != 0 && consistsOf(row, std::string(mark == '1' ? "0 \t" : ". \t") + mark);
        if (mark == '#' && (isRow || resembles({row})))
            return {};
        hasPiecesSideBySide |= isRowOfLetters(row) && isOneOf('.', row.substr(0, row.size() - 1));
        if (isRow && mark != last && row.size() > 1)
            ++paragraphsIn[mark];
        last = !isRow ? '\0' : row.size() > 1 ? mark : last;
    }
    for (const auto& [mark, paragraphs] : paragraphsIn)
        if (paragraphsIn.size() == 1 && (paragraphs > 1 || !isLetter(mark) || isOneOf(mark, "Xx")))
            return {mark, mark == '1' ? '0' : '.'};
    return {paragraphsIn.empty() && !hasPiecesSideBySide ? '#' : '\0'};
}

bool Ink::draws(const Line& line) const {
    return !line.isBlank() && (cell == 0 ? isRowOfLetters(trimmed(line.text))
                                         : consistsOf(line.text, std::string{cell, blank, ' ', '\t'}));
}

bool Ink::resembles(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return !text.empty() && isOneOf(text.front(), "#.") &&
           !(text.starts_with("# ") || text.starts_with("## "));
}

std::vector<DrawnPiece> readDrawing(LineReader& lines, Ink ink) {
    std::vector<Line> rows;
    while (ink.draws(lines.peek())) {
        rows.push_back(lines.take());
        if (std::ssize(rows) > maxBoardSide)
            throw rows.back().errorAt(
                0, fmt::format("a drawing has more rows than the limit of {}", maxBoardSide));
    }
    if (const Line next = lines.peek(); ink.resembles(next)) {
        const std::string marks{ink.cell, ink.blank, ' ', '\t'};
        const std::string_view slip = next.text.substr(next.text.find_first_not_of(marks));
        throw next.errorAt(slip, fmt::format("a piece is drawn with {} and {}, not {}",
                                             ink.cell == 0 ? "letters" : marks.substr(0, 1), ink.blank,
                                             describeCharacter(slip)));
    }

    std::vector<DrawnPiece> pieces;
    if (ink.cell != 0)
        pieces.push_back({{}, rows.empty() ? lines.peek() : rows.front()});
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (std::size_t x = 0; x < rows[y].text.size(); ++x) {
            const char mark = rows[y].text[x];
            if (ink.cell == 0 ? !isLetter(mark) : mark != ink.cell)
                continue;
            auto piece =
                ink.cell == 0 ? std::ranges::find(pieces, mark, &DrawnPiece::letter) : pieces.begin();
            if (piece == pieces.end())
                piece = pieces.insert(piece, {{}, rows[y], mark});
            addCell(*piece, {static_cast<int>(x), y}, rows[y], x);
        }
    }
    // With a blank between all marks no two cells of a row touch, so only halving makes a piece.
    const bool isSpaced = std::ranges::all_of(rows, [](const Line& row) {
        return hasEverySecondBlank(trimmed(row.text)) || trimmed(row.text).size() == 1;
    });
    for (DrawnPiece& piece : pieces) {
        if (isSpaced && !isConnected(piece.shape))
            for (Cell& cell : piece.shape)
                cell.x /= 2;
        piece.shape = normalised(std::move(piece.shape));
    }
    return pieces;
}

bool opensArrays(LineReader lines) {
    const std::string_view line = lines.take().text;
    const std::size_t bracket = line.find_first_of("[{");
    if (bracket == std::string_view::npos)
        return false;
    const std::string_view rest =
        line.substr(line.rfind('=') == std::string_view::npos ? bracket : line.rfind('=') + 1);
    return !hasWord(rest.substr(std::min(rest.size(), rest.find_first_of("[{")))) &&
           (hasDigit(rest) ? std::ranges::count_if(rest, [](char c) { return isOneOf(c, "[{("); }) > 1
                           : hasAnyOf(lines.peek().text, "[{("));
}

std::vector<DrawnPiece> readArrays(LineReader& lines) {
    std::vector<DrawnPiece> pieces;
    int depth = 0;
    // That of the rows' brackets, once a digit has told it.
    std::optional<int> rowDepth;
    std::optional<Cell> next;
    const Line first = lines.peek();
    do {
        if (lines.atEnd())
            throw first.errorAt(0, "this list is never closed");
        const Line line = lines.take();
        const std::size_t equals = line.number == first.number ? line.text.rfind('=') + 1 : 0;
        const std::size_t end = std::min({line.text.size(), line.text.find('#'), line.text.find("//")});
        for (std::size_t at = depth == 0 ? line.text.find_first_of("[{", equals) : 0; at < end; ++at) {
            const char mark = line.text[at];
            if (isOneOf(mark, "[{(")) {
                ++depth;
            } else if (isOneOf(mark, "]})") && depth > 0) {
                next = next && rowDepth == depth ? std::optional(Cell{0, next->y + 1}) : std::nullopt;
                --depth;
            } else if (isOneOf(mark, "01") && depth > 1 && rowDepth.value_or(depth) == depth) {
                rowDepth = depth;
                if (!next && std::ssize(pieces) > maxKinds)
                    return pieces;
                if (!next)
                    pieces.push_back({{}, line});
                const Cell cell = next.value_or(Cell{});
                next = cell + Cell{1, 0};
                if (mark == '1')
                    addCell(pieces.back(), cell, line, at);
            } else if (!isOneOf(mark, ", \t;") && depth > 0) {
                throw line.errorAt(at, "expected rows of 0 and 1, not " +
                                           describeCharacter(line.text.substr(at)));
            }
        }
    } while (depth > 0);
    for (DrawnPiece& piece : pieces)
        piece.shape = normalised(std::move(piece.shape));
    return pieces;
}

} // namespace triptych::tiling
