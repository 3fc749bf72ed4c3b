#include "core/common/unwrapped_text.h"
#include "core/tiling/reading.h"
#include "core/tiling/text/alphabet.h"
#include "core/tiling/text/board_drawings.h"
#include "core/tiling/text/board_lines.h"
#include "core/tiling/text/letter_areas.h"
#include "core/tiling/text/outlined_grid.h"
#include "core/tiling/writing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

bool saysNoTiling(std::string_view text) {
    const std::string words = lowerCase(trimmed(text));
    return words == "-1" ||
           std::ranges::any_of(std::array{"impossible", "no solution", "no tiling", "unsolvable"},
                               [&](const char* claim) { return hasPart(words, claim); });
}

/// What we write under a grid, or `Set 2:`.
bool isLabelOrStatistic(std::string_view text) {
    text = trimmed(text);
    std::string_view rest = text;
    const std::string_view word = takeWord(rest);
    return text.ends_with(':') || isStatisticsLine(text) ||
           (hasWord(word) && !trimmed(rest).empty() && consistsOf(rest, " #0123456789"));
}

struct PrintedGrid {
    /// Without rows, it says in words that there is no tiling.
    Answer answer;
    int line = 1;
};

/// Finds the grids among whatever else a program printed.
class GridFinder {
public:
    /// `sizes` are those of the boards in order, as far as they are known.
    GridFinder(LineReader lines, const PieceSet& set, std::vector<Size> sizes, std::vector<Doubt>& doubts)
        : lines_(lines), alphabet_(set), sizes_(std::move(sizes)), doubts_(doubts) {}

    std::vector<PrintedGrid> read() && {
        int lastClaim = 0;
        for (lines_.skipBlankLines(); !lines_.atEnd(); lines_.skipBlankLines()) {
            const Line line = lines_.peek();
            if (std::ssize(grids_) > maxBoardsInFile)
                throw line.errorAt(0,
                                   fmt::format("there are more grids than the limit of {}", maxBoardsInFile));
            if (beginsGrid(lines_)) {
                Answer grid = readGrid();
                // Words right above or below a bare grid say again what it says.
                if (lastClaim == line.number - 1 && lastClaim > 0 && !grid.hasLetters())
                    grids_.pop_back();
                grids_.push_back({std::move(grid), line.number});
                lineAfterGrid_ = lines_.peek().number;
            } else if (lines_.take(); saysNoTiling(line.text) && !trimmed(line.text).starts_with("Reason:")) {
                if (line.number != lineAfterGrid_ || grids_.back().answer.hasLetters())
                    grids_.push_back({{}, lastClaim = line.number});
            } else if (!isLabelOrStatistic(line.text)) {
                passOver(line);
            }
        }
        return std::move(grids_);
    }

private:
    std::optional<Size> expected() const {
        return grids_.size() < sizes_.size() ? std::optional(sizes_[grids_.size()]) : std::nullopt;
    }

    /// Words are made of other letters, so most of a row's marks must be those of cells.
    bool looksLikeRow(const std::string& row) const {
        return 5 * std::ranges::count_if(row, [&](char mark) { return alphabet_.isCellMark(mark); }) >=
               4 * std::ssize(row);
    }

    bool beginsGrid(LineReader lines) const {
        const auto top = gridRowOf(lines.take().text, isAnswerMark);
        const auto next = gridRowOf(lines.peek().text, isAnswerMark);
        if (!top || saysNoTiling(*top))
            return false;
        const bool isAsWideAsBoard = expected() && expected()->width == std::ssize(*top);
        if (next && next->size() == top->size())
            return isAsWideAsBoard || looksLikeRow(*top + *next);
        const bool isRule = consistsOf(*top, "-_*#") && expected() != Size{static_cast<int>(top->size()), 1};
        return looksLikeRow(*top) && !isRule &&
               (isAsWideAsBoard ||
                (!next && (sizes_.empty() ? grids_.empty() && lines.atEnd() : lines.atEnd())));
    }

    Answer readGrid() {
        Answer grid;
        const int height = expected() ? expected()->height : 0;
        while (!lines_.peek().isBlank()) {
            const Line line = lines_.peek();
            auto row = gridRowOf(line.text, isAnswerMark);
            const bool isFull = std::ssize(grid.rows) == height;
            const bool isRow = row && (grid.rows.empty() || row->size() == grid.rows.front().size() ||
                                       (looksLikeRow(*row) && !isFull));
            if (isFull && height > 0 && (!isRow || !looksLikeRow(*row) || beginsNextGrid()))
                break;
            if (!isRow && (std::ssize(grid.rows) > height || isLabelOrStatistic(line.text)))
                break;
            lines_.take();
            if (!isRow) {
                passOver(line);
                continue;
            }
            if (std::ssize(grid.rows) == maxBoardSide || std::ssize(*row) > maxBoardSide)
                throw line.errorAt(
                    0, fmt::format("this grid is larger than the limit of {0}x{0}", maxBoardSide));
            grid.rows.push_back(std::move(*row));
        }
        return grid;
    }

    /// Some programs print no empty line between grids.
    bool beginsNextGrid() const {
        if (grids_.size() + 1 >= sizes_.size())
            return false;
        LineReader ahead = lines_;
        int rows = 0;
        while (rows < sizes_[grids_.size() + 1].height && gridRowOf(ahead.take().text, isAnswerMark))
            ++rows;
        return rows == sizes_[grids_.size() + 1].height;
    }

    void passOver(const Line& line) {
        if (++passedOver_ == 1)
            doubts_.push_back({line.number, firstPassedOver_ = inQuotes(trimmed(line.text))});
        doubts_.back().taken = passedOver_ == 1
                                   ? firstPassedOver_ + " is no row of a grid, and was passed over"
                                   : fmt::format("{} and {} are no rows of a grid, and were passed over",
                                                 firstPassedOver_, counted(passedOver_ - 1, "more line"));
    }

    LineReader lines_;
    Alphabet alphabet_;
    std::vector<Size> sizes_;
    std::vector<Doubt>& doubts_;
    std::vector<PrintedGrid> grids_;
    int lineAfterGrid_ = 0;
    int passedOver_ = 0;
    std::string firstPassedOver_;
};

InputError noGrid() {
    return {1, 1, "there is no grid here; expected rows of letters, with X for holes"};
}

Answer bareGridOf(const Puzzle& puzzle) {
    const std::string text = writeGrid(puzzle);
    Answer bare;
    for (LineReader lines(text); !lines.atEnd();)
        bare.rows.emplace_back(lines.take().text);
    return bare;
}

/// An X is a piece only if the pieces' area calls for that.
Board ownBoardOf(const Answer& answer, const Puzzle& model) {
    Board withCross = answer.board({});
    std::vector<std::string> rows = answer.rows;
    for (std::string& row : rows)
        row.resize(withCross.size().width, ' ');
    for (const LetterArea& area : areasOfMarks(rows, [](char mark) { return mark == 'X'; })) {
        const auto cross = model.set.find("X");
        if (cross && withCross.freeArea() < model.set.leastArea() &&
            splitInto(area.cells, model.set, {*cross}).isWhole())
            for (const Cell cell : area.cells)
                withCross.setHole(cell, false);
    }
    return withCross;
}

} // namespace

Doubted<std::vector<SavedBoard>> readAnswersTo(std::span<const Puzzle> puzzles, std::string_view bytes) {
    return UnwrappedText(withoutOutlines(bytes))
        .readWithDoubts([&](LineReader lines, std::vector<Doubt>& doubts) {
            std::vector<Size> sizes(puzzles.size());
            std::ranges::transform(puzzles, sizes.begin(),
                                   [](const Puzzle& puzzle) { return puzzle.board.size(); });
            std::vector<PrintedGrid> grids = GridFinder(lines, puzzles.front().set, sizes, doubts).read();
            if (grids.empty())
                throw noGrid();
            if (grids.size() > puzzles.size())
                throw InputError(grids[puzzles.size()].line, 1,
                                 fmt::format("this grid has no board: the answer has {} for {}",
                                             counted(std::ssize(grids), "grid"),
                                             counted(std::ssize(puzzles), "board")));
            std::vector<SavedBoard> boards;
            for (const Puzzle& puzzle : puzzles) {
                boards.push_back({.puzzle = puzzle, .answer = Answer()});
                if (const std::size_t index = boards.size() - 1; index < grids.size())
                    boards.back().answer = grids[index].answer.rows.empty() ? bareGridOf(puzzle)
                                                                            : std::move(grids[index].answer);
            }
            return boards;
        });
}

Doubted<std::vector<SavedBoard>> readAnswersAlone(const Puzzle& model, std::string_view bytes) {
    return UnwrappedText(withoutOutlines(bytes))
        .readWithDoubts([&](LineReader lines, std::vector<Doubt>& doubts) {
            std::vector<SavedBoard> boards;
            for (auto& [answer, line] : GridFinder(lines, model.set, {}, doubts).read()) {
                if (answer.rows.empty())
                    throw InputError(
                        line, 1,
                        "this says that there is no tiling, but not of which board; give the boards too");
                boards.push_back({.puzzle = {ownBoardOf(answer, model), model.set, {}, model.objective},
                                  .answer = std::move(answer)});
            }
            if (boards.empty())
                throw noGrid();
            return boards;
        });
}

Confidence confidenceInAnswers(std::string_view bytes, const Puzzle& model) {
    constexpr std::size_t sampleBytes = 1 << 18;
    const auto judge = [&](LineReader lines, std::vector<Doubt>& doubts) {
        const Alphabet alphabet(model.set);
        Confidence found = Confidence::None;
        for (const auto& [answer, line] : GridFinder(lines, model.set, {}, doubts).read()) {
            const std::string marks = fmt::format("{}", fmt::join(answer.rows, ""));
            const auto letters =
                std::ranges::count_if(marks, [&](char mark) { return alphabet.areaOf(mark) > 0; });
            const auto bare = std::ranges::count_if(marks, isFreeMark);
            // Letters among free cells are pins, unless the puzzle lets cells stay empty.
            const bool isFinished = letters >= 4 && (bare == 0 || model.isFitting());
            found = std::max(found, isFinished ? Confidence::Likely : Confidence::Possible);
        }
        return found;
    };
    try {
        return UnwrappedText(withoutOutlines(bytes.substr(0, sampleBytes))).readWithDoubts(judge).value;
    } catch (const InputError&) {
        return Confidence::None;
    }
}

} // namespace triptych::tiling
