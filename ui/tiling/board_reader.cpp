#include "ui/tiling/board_reader.h"

#include "core/tiling/reading.h"

namespace triptych::ui {

Doubted<tiling::SavedBoards> readBoardSource(const Source& source, const tiling::SeededPuzzle& current) {
    if (source.isDocument)
        return {tiling::readSavedBoards(source.text)};
    tiling::SeededPuzzle model = source.isPasted() ? current : tiling::SeededPuzzle();
    model.puzzle.pins.clear();
    model.precedent = {};
    auto [boards, doubts] =
        tiling::readBoardsWithDoubts(source.text, model.puzzle.board.size(), source.readings);
    tiling::SavedBoards saved{.boards = {}};
    for (tiling::Board& board : boards) {
        model.puzzle.board = std::move(board);
        saved.boards.push_back(model);
    }
    return {std::move(saved), std::move(doubts)};
}

bool isBlank(const tiling::SavedBoards& saved) {
    const tiling::Puzzle& first = saved.boards.front().puzzle;
    return saved.boards.size() == 1 && first.board == tiling::Board() && first.pins.empty();
}

} // namespace triptych::ui
