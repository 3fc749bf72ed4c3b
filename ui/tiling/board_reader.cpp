#include "ui/tiling/board_reader.h"

#include "core/common/input_error.h"
#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr const char* asPieces = "pieces";

/// Makes holes of the cells that bear today's month and day.
void showToday(tiling::SavedBoard& calendar) {
    const QStringList today = QLocale::c().toString(QDate::currentDate(), "MMM d").split(' ');
    for (const auto& [cell, label] : calendar.labels)
        calendar.puzzle.board.setHole(cell, today.contains(QString::fromStdString(label)));
}

std::optional<Doubted<BoardSource>> setIfAny(std::string_view text) {
    try {
        auto [set, doubts] = tiling::readSet(text);
        return set.size() > 1 ? std::optional(Doubted<BoardSource>{set, std::move(doubts)}) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Doubted<BoardSource> readBoardsLike(const Source& source, const tiling::SavedBoard& model) {
    auto [boards, doubts] = tiling::readBoards(source.text, model.puzzle, source.readings);
    for (tiling::SavedBoard& board : boards)
        board.seed = model.seed;
    return {tiling::SavedBoards{std::move(boards)}, std::move(doubts)};
}

} // namespace

Doubted<BoardSource> readBoardSource(const Source& source, const tiling::SavedBoard& current) {
    if (source.isDocument) {
        tiling::SavedBoards saved = tiling::readSavedBoards(source.text);
        if (source.path.startsWith(examplePath({})))
            showToday(saved.boards.front());
        return {std::move(saved)};
    }
    if (tiling::confidenceInSet(source.text) == Confidence::Certain ||
        std::ranges::count(source.readings, asPieces) > 0) {
        auto [set, doubts] = tiling::readSet(source.text);
        return {set, std::move(doubts)};
    }
    // Drawings without names can be boards or pieces.
    const auto pieces = setIfAny(source.text);
    try {
        Doubted<BoardSource> read =
            readBoardsLike(source, source.isPasted() ? current : tiling::SavedBoard());
        if (pieces && source.readings.empty() && source.text.find("Pieces:") == std::string::npos)
            read.doubts.insert(read.doubts.begin(),
                               {1, "these drawings were read as boards", asPieces, "read them as pieces"});
        return read;
    } catch (const InputError&) {
        if (!pieces)
            throw;
        return *pieces;
    }
}

bool isBlank(const BoardList& list) {
    const tiling::Puzzle& first = list.boards.front()->puzzle;
    return list.boards.size() == 1 && first.board == tiling::Board() && first.pins.empty();
}

} // namespace triptych::ui
