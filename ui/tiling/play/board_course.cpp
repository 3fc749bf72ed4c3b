#include "ui/tiling/play/board_course.h"

#include "core/tiling/insight/play_levels.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/reading.h"
#include "core/tiling/writing.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/piece_art.h"

#include <algorithm>
#include <array>

namespace triptych::ui {
namespace {

std::string generateBoardLevel(int grade, std::uint64_t seed, const Budget& budget) {
    struct Recipe {
        const char* set;
        int pieces;
        int mostCopies;
    };
    constexpr std::array<Recipe, CourseInfo::grades> recipes{
        {{"tetrominoes", 5, 1}, {"tetrominoes", 8, 2}, {"pentominoes", 8, 1}}};
    const auto [name, pieces, mostCopies] = recipes[grade];
    const tiling::Puzzle puzzle = generateLevel(*tiling::setNamed(name), pieces, mostCopies, seed, budget);
    std::string text = std::string(name) + ' ';
    for (const tiling::PieceKind& kind : puzzle.set.kinds())
        text.append(kind.most, kind.name.front());
    return text + '\n' + writeGrid(puzzle);
}

/// One for each copy that is left, or for each kind that has no end.
std::vector<int> kindsInTray(const tiling::Puzzle& puzzle) {
    const tiling::Counts pinned = puzzle.set.countsOf(puzzle.pins);
    std::vector<int> kinds;
    for (int kind = 0; kind < puzzle.set.size(); ++kind) {
        const int most = puzzle.set[kind].most;
        kinds.insert(kinds.end(), most == tiling::anyNumber ? 1 : std::clamp(most - pinned[kind], 0, 3),
                     kind);
    }
    return kinds;
}

} // namespace

CourseInfo boardCourse() {
    return {tr("Board"),
            ":/levels/tiling.txt",
            {tr("Five tetrominoes, no two alike."), tr("Eight tetrominoes, and few ways to lay them."),
             tr("Eight pentominoes, which turn and flip.")},
            generateBoardLevel,
            [](const std::string& text) { return thumbnailOfBoard(puzzleOfLevel(text)); }};
}

tiling::Puzzle puzzleOfLevel(const std::string& text) {
    const std::size_t lineEnd = text.find('\n');
    const QStringList words = QString::fromStdString(text.substr(0, lineEnd)).split(' ');
    tiling::Puzzle model{.set = *tiling::setNamed(words.front().toStdString())};
    if (words.size() > 1) {
        const tiling::Counts listed = tiling::readPieceList(words.back().toStdString(), model.set).value;
        model.set = words[1] == "any" ? model.set.withAnyNumberOf(listed) : model.set.withExactly(listed);
    }
    if (!model.isBalanced())
        model.objective = words.value(1) == "fit" ? tiling::Objective::Fit : tiling::Objective::AnyTiling;
    return tiling::readBoards(text.substr(lineEnd + 1), model).value.front().puzzle;
}

Thumbnail thumbnailOfBoard(const tiling::Puzzle& puzzle) {
    constexpr int iconsInAColumn = 4;
    const Looks looks(puzzle.set);
    const Size size = puzzle.board.size();
    const Layer pins{[looks, laid = puzzle.pins](QPainter& painter, const Viewport& view, double) {
        for (const tiling::Piece& pin : laid)
            paintPlainPiece(painter, view, looks, pin);
    }};
    return [looks, kinds = kindsInTray(puzzle),
            board = thumbnailOfGrid(size, {boardLayer(puzzle.board), pins})](
               QPainter& painter, const QRectF& area, const Theme& theme) {
        const int icons = std::min(static_cast<int>(kinds.size()), 2 * iconsInAColumn);
        const QSizeF slot(1.3 * area.height() / iconsInAColumn, area.height() / iconsInAColumn);
        const QRectF beside = area.adjusted(0, 0, -(icons > iconsInAColumn ? 2 : 1) * slot.width() - 6, 0);
        board(painter, beside, theme);
        for (int index = 0; index < icons; ++index) {
            const int column = index / iconsInAColumn;
            const QPointF corner(beside.right() + 6 + column * slot.width(),
                                 area.top() + index % iconsInAColumn * slot.height());
            paintPieceIcon(painter, QRectF(corner, slot).adjusted(2, 3, -2, -3), looks, kinds[index]);
        }
    };
}

} // namespace triptych::ui
