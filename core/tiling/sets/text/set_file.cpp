#include "core/tiling/sets/text/set_file.h"

#include "core/common/unwrapped_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling::sets {
namespace {

constexpr std::string_view drawingMarks = "#. \t";

bool isDrawingRow(const Line& line) {
    return !line.isBlank() && consistsOf(line.text, drawingMarks);
}

/// A row with a slip in it, rather than a name.
bool resemblesDrawingRow(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return !text.empty() && isOneOf(text.front(), "#.") &&
           !(text.starts_with("# ") || text.starts_with("## "));
}

int readCopyCount(const Line& line, std::string_view digits) {
    if (digits.empty() || !consistsOf(digits, "0123456789"))
        throw line.errorAt(digits, "expected the copies, as 2, 0..3 or *, after a name of one word");
    const auto count = parseNumber<int>(digits);
    if (!count || *count > anyNumber)
        throw line.errorAt(digits, fmt::format("there are more copies than the limit of {}", anyNumber));
    return *count;
}

void readCopies(const Line& line, std::string_view word, PieceKind& kind) {
    const std::size_t dots = word.find("..");
    const std::string_view upper = dots == std::string_view::npos ? word : word.substr(dots + 2);
    kind.least = word == "*" ? 0 : readCopyCount(line, word.substr(0, dots));
    kind.most = upper.empty() || upper == "*" ? anyNumber : readCopyCount(line, upper);
    if (kind.least > kind.most)
        throw line.errorAt(word,
                           fmt::format("the least copies come first: write {}..{}", kind.most, kind.least));
}

PieceKind readNameLine(const Line& line) {
    std::string_view rest = line.text;
    const std::string_view name = takeWord(rest);
    if (const auto fault = faultOfName(name))
        throw line.errorAt(name, *fault);
    PieceKind kind{std::string(name)};
    std::string_view word = takeWord(rest);
    if (!word.empty() && word.front() != '#') {
        readCopies(line, word, kind);
        word = takeWord(rest);
    }
    if (word.size() == 7 && word.front() == '#' && consistsOf(word.substr(1), "0123456789abcdefABCDEF")) {
        std::from_chars(word.data() + 1, word.data() + word.size(), kind.colour.emplace(), 16);
        word = takeWord(rest);
    }
    if (!word.empty())
        throw line.errorAt(
            word, fmt::format("only a colour such as #4fd2e8 may follow the copies, not {}", inQuotes(word)));
    return kind;
}

Shape readDrawing(LineReader& lines) {
    std::vector<Line> rows;
    while (isDrawingRow(lines.peek())) {
        rows.push_back(lines.take());
        if (std::ssize(rows) > maxBoardSide)
            throw rows.back().errorAt(
                0, fmt::format("a drawing has more rows than the limit of {}", maxBoardSide));
    }
    if (const Line next = lines.peek(); resemblesDrawingRow(next)) {
        const std::string_view slip = next.text.substr(next.text.find_first_not_of(drawingMarks));
        throw next.errorAt(slip, "a piece is drawn with # and ., not " + describeCharacter(slip));
    }
    const bool isSpaced = std::ranges::all_of(rows, [](const Line& row) {
        return hasEverySecondBlank(trimmed(row.text)) || trimmed(row.text).size() == 1;
    });
    Shape cells;
    for (int y = 0; const Line& row : rows) {
        for (std::size_t x = 0; (x = row.text.find('#', x)) != std::string_view::npos; ++x) {
            if (std::ssize(cells) == maxPieceCells)
                throw row.errorAt(x,
                                  fmt::format("a piece has more cells than the limit of {}", maxPieceCells));
            cells.push_back({static_cast<int>(x), y});
        }
        ++y;
    }
    // With a blank between all marks no two cells of a row touch, so only this reading makes a piece.
    if (isSpaced && !isConnected(cells))
        for (Cell& cell : cells)
            cell.x /= 2;
    return normalised(std::move(cells));
}

/// Lines above the first name are a title, and perhaps its underlining.
void skipSetTitle(LineReader& lines, std::vector<Doubt>& doubts) {
    lines.skipBlankLines();
    for (int skipped = 0; skipped < 8; ++skipped, lines.skipBlankLines()) {
        LineReader ahead = lines;
        const Line line = ahead.take();
        ahead.skipBlankLines();
        const bool isUnderlining = skipped > 0 && consistsOf(trimmed(line.text), "=-~");
        if (ahead.atEnd() || isDrawingRow(ahead.peek()) || resemblesDrawingRow(ahead.peek()) ||
            !(hasWord(line.text) || isUnderlining))
            return;
        std::string_view rest = line.text;
        const std::string_view first = takeWord(rest);
        if (hasDigit(rest) && consistsOf(trimmed(rest), "0123456789.*") && first != "#")
            return;
        if (trimmed(rest).empty() && !isUnderlining && !consistsOf(trimmed(ahead.peek().text), "=-~") &&
            doubts.empty())
            doubts.push_back(
                {line.number, fmt::format("{} has no drawing, and was read as a title", inQuotes(first))});
        lines = ahead;
    }
}

PieceSet readSetLines(LineReader lines, std::vector<Doubt>& doubts) {
    PieceSet set;
    for (skipSetTitle(lines, doubts); !lines.atEnd(); lines.skipBlankLines()) {
        const Line line = lines.take();
        const std::string_view start = trimmed(line.text);
        if (isDrawingRow(line))
            throw line.errorAt(start, "expected a piece's name above its drawing");
        if (set.size() == maxKinds)
            throw line.errorAt(start, fmt::format("there are more kinds than the limit of {}", maxKinds));
        PieceKind kind = readNameLine(line);
        if (std::ranges::count(set.kinds, kind.name, &PieceKind::name) > 0)
            throw line.errorAt(start, fmt::format("the name {} is used twice", inQuotes(kind.name)));
        lines.skipBlankLines();
        kind.shape = readDrawing(lines);
        if (const auto fault = faultOfShape(kind.shape))
            throw line.errorAt(start, fmt::format("piece {} {}", inQuotes(kind.name), *fault));
        set.kinds.push_back(std::move(kind));
    }
    if (set.kinds.empty())
        throw InputError(1, 1, "there is no piece; expected a name, and under it a drawing in # and .");
    return set;
}

/// Whether a name comes back from a set file as it was written.
bool survivesUnwrapping(std::string_view name) {
    try {
        return std::ranges::all_of(std::array{"1", "*"}, [&](const char* copies) {
            const std::string text = fmt::format("{} {}\n#\n", name, copies);
            return UnwrappedText(text).text() == text;
        });
    } catch (const InputError&) {
        return false;
    }
}

/// 0 if a drawing is more likely a board under a title, 1 if it could be either, and 2 if it is a piece.
int evidenceOfPiece(const Line& nameLine, LineReader& lines) {
    constexpr std::array<std::string_view, 12> titles{"board", "case", "example", "grid",   "house", "level",
                                                      "map",   "maze", "problem", "puzzle", "set",   "test"};
    constexpr std::size_t largestUsualPiece = 12;
    const PieceKind kind = readNameLine(nameLine);
    const Line top = lines.peek();
    const Shape shape = readDrawing(lines);
    if (shape.empty() || std::ranges::count(titles, lowerCase(kind.name)) > 0)
        return 0;
    if (kind.least != kind.most || kind.colour)
        return 2;
    const Size drawn{static_cast<int>(trimmed(top.text).size()), lines.peek().number - top.number};
    if (!isConnected(shape) || drawn.height > extentOf(shape).height || drawn.width > extentOf(shape).width)
        return 0;
    if (hasLetter(kind.name) && !hasWord(kind.name))
        return 2;
    return shape.size() > largestUsualPiece ? 0 : trimmed(nameLine.text) == kind.name ? 1 : 2;
}

} // namespace

std::optional<std::string> faultOfName(std::string_view name) {
    if (name.empty() || std::ranges::any_of(name, [](unsigned char c) { return c <= ' ' || c == 0x7F; }))
        return "a name is one word";
    // These would be taken for a drawing, or for what a text was copied out of.
    if (isOneOf(name.front(), "#.>|`\"'[") || (!hasLetter(name) && !isDigit(name.back())))
        return "a name has a letter or a number, and does not begin with any of # . > | ` \" ' [";
    if (std::ssize(name) > maxNameBytes)
        return fmt::format("a name is longer than the limit of {} bytes", maxNameBytes);
    if (!survivesUnwrapping(name))
        return "a name must not look like the markup round a text, such as <br> or **bold**";
    return std::nullopt;
}

std::optional<std::string> faultOfShape(const Shape& cells) {
    if (cells.empty())
        return "has no cells";
    if (std::ssize(cells) > maxPieceCells)
        return fmt::format("has more cells than the limit of {}", maxPieceCells);
    if (!isConnected(cells))
        return "falls apart: its cells must join side to side";
    return std::nullopt;
}

Doubted<PieceSet> readSet(std::string_view bytes) {
    return UnwrappedText(bytes).readWithDoubts(readSetLines);
}

Confidence confidenceInSet(std::string_view bytes) {
    constexpr int linesToJudgeBy = 300;
    try {
        const UnwrappedText text(bytes);
        int evidence = 0;
        Line above;
        for (LineReader lines = text.lines(); !lines.atEnd() && lines.peek().number < linesToJudgeBy;) {
            if (!isDrawingRow(lines.peek())) {
                above = lines.take();
                continue;
            }
            const int more = evidenceOfPiece(std::exchange(above, {}), lines);
            evidence += more;
            if (more == 0 || evidence >= 2)
                break;
        }
        return evidence >= 2 ? Confidence::Certain : Confidence::None;
    } catch (const InputError&) {
        return Confidence::None;
    }
}

std::string writeCopies(const PieceKind& kind) {
    if (kind.least == kind.most)
        return std::to_string(kind.least);
    if (kind.most == anyNumber)
        return kind.least == 0 ? "*" : fmt::format("{}..", kind.least);
    return fmt::format("{}..{}", kind.least, kind.most);
}

std::string writeSet(const PieceSet& set) {
    std::string text;
    for (const PieceKind& kind : set.kinds) {
        text += fmt::format("{}{} {}", text.empty() ? "" : "\n", kind.name, writeCopies(kind));
        text += kind.colour ? fmt::format(" #{:06x}\n", *kind.colour) : "\n";
        const Size extent = extentOf(kind.shape);
        std::vector<std::string> rows(extent.height, std::string(extent.width, '.'));
        for (const Cell cell : kind.shape)
            rows[cell.y][cell.x] = '#';
        for (const std::string& row : rows)
            text += row + '\n';
    }
    return text;
}

} // namespace triptych::tiling::sets
