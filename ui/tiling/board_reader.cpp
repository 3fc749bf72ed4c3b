#include "ui/tiling/board_reader.h"

#include "core/common/input_error.h"
#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr const char* asPieces = "pieces";
constexpr const char* onOwnBoards = "own-boards";
constexpr const char* onOpenBoards = "open-boards";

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

/// Finds the boards that a text of answers is meant for.
class AnswerPlacer {
public:
    AnswerPlacer(const Source& source, const BoardList& list, int current)
        : source_(source), list_(list), current_(current) {}

    Doubted<BoardSource> place() const {
        const auto alone = attempt([&] { return readAnswersAlone(puzzleAt(current_), source_.text); });
        if (auto exact = alone ? onEqualBoards(alone->value) : BoardAnswers(); !exact.empty())
            return {std::move(exact), alone->doubts};
        auto inOrder = attempt([&] { return onBoards(current_, 1); });
        if (!inOrder)
            inOrder = alone ? attempt([&] { return onBoards(0, count()); }) : onBoards(0, count());
        const bool isForOpenBoards =
            inOrder && (!alone || source_.asksFor(onOpenBoards) ||
                        (!source_.asksFor(onOwnBoards) && resembles(inOrder->value)));
        Doubted<BoardSource> read =
            isForOpenBoards
                ? Doubted<BoardSource>{inOrder->value, inOrder->doubts}
                : Doubted<BoardSource>{tiling::SavedBoards{alone.value().value}, alone.value().doubts};
        if (alone && inOrder && source_.readings.empty() && read.doubts.empty())
            read.doubts.push_back(isForOpenBoards
                                      ? Doubt{1, "this was checked against the open board", onOwnBoards,
                                              "check it on its own board"}
                                      : Doubt{1, "this was checked on the board that its own holes make",
                                              onOpenBoards, "check it against the open board"});
        return read;
    }

private:
    int count() const { return static_cast<int>(list_.boards.size()); }
    const tiling::Puzzle& puzzleAt(int index) const { return list_.boards[index]->puzzle; }

    template <typename Read>
    static std::optional<std::invoke_result_t<Read>> attempt(const Read& read) {
        try {
            return read();
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    /// None unless each grid has a board with its very holes. Several grids go to boards in their order.
    BoardAnswers onEqualBoards(const std::vector<tiling::SavedBoard>& grids) const {
        BoardAnswers answers;
        int index =
            grids.size() == 1 && grids.front().puzzle.board == puzzleAt(current_).board ? current_ : 0;
        for (const tiling::SavedBoard& grid : grids) {
            while (index < count() && puzzleAt(index).board != grid.puzzle.board)
                ++index;
            if (index == count())
                return {};
            answers[index++] = grid.answer.value_or(tiling::Answer());
        }
        // The first few of a list: the rest were cut off.
        for (const bool isCutShort = grids.size() > 1 && std::ssize(answers) == index;
             isCutShort && index < count();)
            answers[index++] = {};
        return answers;
    }

    Doubted<BoardAnswers> onBoards(int first, int number) const {
        std::vector<tiling::Puzzle> puzzles;
        for (int index = first; index < first + number; ++index)
            puzzles.push_back(puzzleAt(index));
        const auto [boards, doubts] = readAnswersTo(puzzles, source_.text);
        BoardAnswers answers;
        for (const tiling::SavedBoard& board : boards)
            answers[first++] = board.answer.value_or(tiling::Answer());
        return {answers, doubts};
    }

    bool resembles(const BoardAnswers& answers) const {
        return std::ranges::any_of(
            answers, [&](const auto& each) { return each.second.resembles(puzzleAt(each.first)); });
    }

    const Source& source_;
    const BoardList& list_;
    int current_;
};

} // namespace

Doubted<BoardSource> readBoardSource(const Source& source, const BoardList& list, int current) {
    const tiling::SavedBoard& model = *list.boards[current];
    if (source.isDocument) {
        tiling::SavedBoards saved = tiling::readSavedBoards(source.text);
        if (source.path.startsWith(examplePath({})))
            showToday(saved.boards.front());
        return {std::move(saved)};
    }
    if (tiling::confidenceInSet(source.text) == Confidence::Certain || source.asksFor(asPieces)) {
        auto [set, doubts] = tiling::readSet(source.text);
        return {set, std::move(doubts)};
    }
    if (confidenceInAnswers(source.text, model.puzzle) >= Confidence::Likely)
        return AnswerPlacer(source, list, current).place();
    // Drawings without names can be boards or pieces.
    const auto pieces = setIfAny(source.text);
    try {
        Doubted<BoardSource> read = readBoardsLike(source, source.isPasted() ? model : tiling::SavedBoard());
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
    return list.boards.size() == 1 && first.board == tiling::Board() && first.pins.empty() &&
           !list.boards.front()->answer;
}

} // namespace triptych::ui
