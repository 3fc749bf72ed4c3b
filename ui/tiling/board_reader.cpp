#include "ui/tiling/board_reader.h"

#include "core/tiling/any_pieces.h"
#include "core/tiling/reading.h"
#include "core/tiling/sets/text/answers.h"
#include "core/tiling/sets/text/set_file.h"

#include <QDate>
#include <QLocale>

namespace triptych::ui {

namespace {

/// Makes holes of the cells that bear today's month and day.
void showToday(tiling::SeededPuzzle& calendar) {
    const QStringList today = QLocale::c().toString(QDate::currentDate(), "MMM d").split(' ');
    for (const auto& [cell, label] : calendar.labels)
        calendar.puzzle.board.setHole(cell, today.contains(QString::fromStdString(label)));
}

} // namespace

Doubted<tiling::SavedBoards> readBoardSource(const Source& source, const tiling::SeededPuzzle& current) {
    if (source.isDocument) {
        tiling::SavedBoards saved = tiling::readSavedBoards(source.text);
        if (source.path.startsWith(examplePath({})))
            showToday(saved.boards.front());
        return {std::move(saved)};
    }
    tiling::SeededPuzzle model = source.isPasted() ? current : tiling::SeededPuzzle();
    setPins(model, {});
    setFamiliar(model, {});
    model.labels.clear();
    model.name.clear();
    auto [boards, doubts] =
        tiling::readBoardsWithDoubts(model.own ? withoutPieces(source.text, model.own->set) : source.text,
                                     model.puzzle.board.size(), source.readings);
    tiling::SavedBoards saved{.boards = {}};
    for (tiling::Board& board : boards) {
        model.puzzle.board = std::move(board);
        saved.boards.push_back(model);
    }
    return {std::move(saved), std::move(doubts)};
}

bool holdsPieceSet(const Source& source) {
    return !source.isDocument && tiling::sets::confidenceInSet(source.text) == Confidence::Certain;
}

bool isBlank(const tiling::SavedBoards& saved) {
    const tiling::SeededPuzzle& first = saved.boards.front();
    return saved.boards.size() == 1 && first.puzzle.board == tiling::Board() && pinsOf(first).empty();
}

} // namespace triptych::ui
