// Each letter's area is solved as a puzzle of its own, and the pieces then go to the checker.

#include "core/tiling/answer.h"

#include "core/common/grid_walks.h"
#include "core/common/text.h"
#include "core/tiling/checker.h"
#include "core/tiling/text/alphabet.h"
#include "core/tiling/text/letter_areas.h"
#include "core/tiling/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

bool marksPieceX(char mark, Cell cell, const Puzzle& given) {
    return (mark == 'X' || mark == 'x') && given.board.isFree(cell) && given.set.find("X");
}

std::string moreOf(const Cells& cells) {
    return cells.size() == 1 ? ""
                             : fmt::format(", and so at {}", counted(std::ssize(cells) - 1, "more cell"));
}

/// How a program commonly misplaces the holes, if that is what it did.
std::string slipInHoles(const Board& given, const Board& drawn) {
    const Size size = drawn.size();
    const std::array<std::pair<std::function<Cell(Cell)>, std::string_view>, 5> slips{{
        {[](Cell hole) { return Cell{hole.y, hole.x}; }, "has x and y exchanged"},
        {[&](Cell hole) { return Cell{hole.x, size.height - 1 - hole.y}; }, "is upside down"},
        {[&](Cell hole) { return Cell{size.width - 1 - hole.x, hole.y}; }, "is mirrored left for right"},
        {[](Cell hole) { return hole - Cell{1, 1}; }, "counts the holes' coordinates from 1"},
        {[](Cell hole) { return hole + Cell{1, 1}; }, "adds 1 to the holes' coordinates"},
    }};
    for (const auto& [moved, words] : slips) {
        Board slipped(size);
        for (const Cell hole : given.holes())
            if (size.contains(moved(hole)))
                slipped.setHole(moved(hole));
        if (slipped == drawn && drawn.freeArea() < size.area())
            return fmt::format("It looks as if the grid {}.", words);
    }
    return {};
}

class Inspector {
public:
    Inspector(const Puzzle& puzzle, const Answer& answer, const Budget& budget)
        : puzzle_(puzzle), alphabet_(puzzle.set), budget_(budget), rows_(answer.rows),
          found_{.board = answer.board(puzzle), .claimsNoTiling = !answer.hasLetters()} {}

    Inspection run() && {
        if (rows_.empty()) {
            blame("There is no grid for this board: the answer is cut short.");
            return std::move(found_);
        }
        checkSize();
        const bool hasRightSize = found_.faults.empty();
        for (std::string& row : rows_)
            row.resize(found_.board.size().width, ' ');
        if (hasRightSize)
            checkHoles();
        if (!found_.faults.empty())
            found_.hint = slipInHoles(puzzle_.board, found_.board);
        takePins();
        splitLetters();
        if (hasRightSize && !found_.claimsNoTiling && !puzzle_.isFitting())
            checkBareCells();
        found_.pieces = inReadingOrder(std::move(found_.pieces));
        if (found_.faults.empty() && !found_.claimsNoTiling && !found_.limit)
            checkPieces();
        return std::move(found_);
    }

private:
    void blame(std::string text, Cells cells = {}) {
        found_.faults.push_back({std::move(text), std::move(cells)});
    }

    void checkSize() {
        const auto [width, height] = puzzle_.board.size();
        const Size drawn = found_.board.size();
        const auto isRagged = [&](const std::string& row) { return std::ssize(row) != width; };
        if (std::ranges::all_of(rows_, isRagged))
            return blame(fmt::format("The grid is {}×{}, but the board is {}×{}.", drawn.width, drawn.height,
                                     width, height));
        for (int y = 0; y < drawn.height; ++y) {
            const auto length = static_cast<int>(rows_[y].size());
            if (length != width)
                blame(fmt::format("The row at y = {} has {}, but the board is {} wide.", y,
                                  counted(length, "cell"), width),
                      cellsWhere(drawn, [&](Cell cell) {
                          return cell.y == y && cell.x >= std::min(length, width) &&
                                 cell.x < std::max(length, width);
                      }));
        }
        if (drawn.height != height)
            blame(fmt::format("The grid has {}, but the board has {}{}.", counted(drawn.height, "row"),
                              height, drawn.height < height ? ": it is cut short" : ""),
                  cellsWhere(drawn, [&](Cell cell) { return cell.y >= height; }));
    }

    void checkHoles() {
        const Board& given = puzzle_.board;
        const Board& drawn = found_.board;
        const Cells lost =
            cellsWhere(drawn.size(), [&](Cell cell) { return given.isHole(cell) && drawn.isFree(cell); });
        if (!lost.empty())
            blame(
                fmt::format("The grid lacks the board's hole at {}{}.", placeOf(lost.front()), moreOf(lost)),
                lost);
        const Cells extra =
            cellsWhere(drawn.size(), [&](Cell cell) { return given.isFree(cell) && drawn.isHole(cell); });
        if (!extra.empty())
            blame(fmt::format("The grid has a hole that the board does not at {}{}.", placeOf(extra.front()),
                              moreOf(extra)),
                  extra);
    }

    void checkBareCells() {
        const Cells bare = cellsWhere(found_.board.size(), [&](Cell cell) {
            return isFreeMark(rows_[cell.y][cell.x]) && puzzle_.board.isFree(cell);
        });
        if (!bare.empty())
            blame(fmt::format("No piece covers {}{}.", placeOf(bare.front()), moreOf(bare)), bare);
    }

    std::vector<int> kindsOf(char mark) const {
        const auto cross = puzzle_.set.find("X");
        return isHoleMark(mark) && cross ? std::vector{*cross} : alphabet_.kindsOf(mark);
    }

    /// A pin is known, so its cells need no cutting; and a cut of their own might miss it.
    void takePins() {
        for (const Piece& pin : puzzle_.pins) {
            if (!std::ranges::all_of(pin.cells, [&](Cell cell) {
                    return found_.board.isFree(cell) &&
                           std::ranges::count(kindsOf(rows_[cell.y][cell.x]), pin.kind) > 0;
                }))
                continue;
            found_.pieces.push_back(pin);
            for (const Cell cell : pin.cells)
                rows_[cell.y][cell.x] = ' ';
        }
        if (!found_.pieces.empty() && !puzzle_.openBoard().freeCells().empty())
            found_.claimsNoTiling = !Answer{rows_}.hasLetters();
    }

    void splitLetters() {
        for (const Cell hole : found_.board.holes())
            rows_[hole.y][hole.x] = ' ';
        std::string unsplit;
        for (const LetterArea& area :
             areasOfMarks(rows_, [](char mark) { return mark != ' ' && !isFreeMark(mark); })) {
            const std::vector<int> kinds = kindsOf(area.mark);
            const Split split = splitInto(area.cells, puzzle_.set, kinds, budget_, Splitting::AsFarAsItGoes);
            found_.pieces.insert(found_.pieces.end(), split.pieces.begin(), split.pieces.end());
            isCutAmbiguous_ |= kinds.size() > 1 && split.pieces.size() > 1;
            if (split.limit) {
                found_.limit = split.limit;
            } else if (!split.leftOver.empty()) {
                blame(faultOf(area, kinds, placeOf(split.leftOver.front())), split.leftOver);
                unsplit += area.mark;
            }
        }
        if (!unsplit.empty() && found_.hint.empty())
            found_.hint = slipInLetters(unsplit);
    }

    std::string faultOf(const LetterArea& area, const std::vector<int>& kinds,
                        const std::string& place) const {
        if (kinds.empty())
            return fmt::format("The letter {} at {} stands for no piece.", area.mark, place);
        const PieceKind& kind = puzzle_.set[kinds.front()];
        if (area.cells.size() % kind.shape.size() != 0 && kinds.size() == 1)
            return fmt::format("The area marked {} at {} has {}, which is no multiple of {}.", area.mark,
                               place, counted(std::ssize(area.cells), "cell"), kind.shape.size());
        for (const PieceKind& other : puzzle_.set.kinds())
            if (other.shape.size() == area.cells.size() &&
                std::ranges::binary_search(other.poses(), normalised(area.cells)))
                return fmt::format("The {} at {} has the shape of {}.", kind.name, place, other.name);
        return fmt::format("The {} cells marked {} at {} are not made of such pieces.", area.cells.size(),
                           area.mark, place);
    }

    /// Many programs give the name of a piece to its mirror image.
    std::string slipInLetters(std::string_view unsplit) const {
        if (!puzzle_.set.isTheSeven() || !consistsOf(unsplit, "SZLJszlj"))
            return {};
        const bool mixesSZ = hasAnyOf(unsplit, "SZsz");
        const bool mixesLJ = hasAnyOf(unsplit, "LJlj");
        const std::string pairs = std::string(mixesSZ ? "SZsz" : "") + (mixesLJ ? "LJlj" : "");
        for (const LetterArea& area : areasOfMarks(rows_, [&](char mark) { return isOneOf(mark, pairs); }))
            if (!splitInto(area.cells, puzzle_.set, kindsOf(pairs[pairs.find(area.mark) ^ 1]), budget_)
                     .isWhole())
                return {};
        return fmt::format("Every letter would make whole pieces with {} exchanged.",
                           mixesSZ && mixesLJ ? "S and Z, and L and J,"
                           : mixesSZ          ? "S and Z"
                                              : "L and J");
    }

    void checkPieces() {
        auto fault = findFault(puzzle_, found_.pieces);
        // Past 50 kinds letters repeat, and another cut might have other counts.
        if (fault && isCutAmbiguous_)
            found_.limit = Limit::Size;
        else if (fault)
            found_.faults.push_back(std::move(*fault));
    }

    const Puzzle& puzzle_;
    Alphabet alphabet_;
    const Budget& budget_;
    /// With a space for each cell that is dealt with.
    std::vector<std::string> rows_;
    Inspection found_;
    bool isCutAmbiguous_ = false;
};

} // namespace

Board Answer::board(const Puzzle& given) const {
    if (rows.empty())
        return given.board;
    const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
    Board drawn({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < drawn.size().height; ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            drawn.setHole({x, y}, isHoleMark(rows[y][x]) && !marksPieceX(rows[y][x], {x, y}, given));
    return drawn;
}

bool Answer::hasLetters() const {
    return std::ranges::any_of(rows, [](const std::string& row) {
        return std::ranges::any_of(row, [](char mark) { return isLetter(mark) && !isHoleMark(mark); });
    });
}

bool Answer::resembles(const Puzzle& given) const {
    const Board drawn = board(given);
    const Cells holes = drawn.holes();
    const auto shared = std::ranges::count_if(holes, [&](Cell hole) { return given.board.isHole(hole); });
    const bool hasMost =
        2 * shared >= std::ssize(holes) && (shared > 0 || given.board.resized(drawn.size()).holes().empty());
    return !rows.empty() && ((drawn.size().width == given.board.size().width && hasMost) ||
                             !slipInHoles(given.board, drawn).empty());
}

Inspection inspect(const Puzzle& puzzle, const Answer& answer, const Budget& budget) {
    Inspection found = Inspector(puzzle, answer, budget).run();
    // Where there is nothing to cover, or only an X, a grid without letters is the tiling.
    found.claimsNoTiling = found.claimsNoTiling && !answer.rows.empty() && findFault(puzzle, found.pieces);
    return found;
}

} // namespace triptych::tiling
