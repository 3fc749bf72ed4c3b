#include "core/tiling/reading.h"

#include "core/common/unwrapped_text.h"
#include "core/tiling/text/board_drawings.h"
#include "core/tiling/text/boards_reader.h"
#include "core/tiling/text/outlined_grid.h"

namespace triptych::tiling {

Doubted<std::vector<SavedBoard>> readBoards(std::string_view bytes, const Puzzle& model,
                                            const std::vector<std::string>& readings) {
    return UnwrappedText(withoutOutlines(bytes))
        .readWithDoubts([&](LineReader lines, std::vector<Doubt>& doubts) {
            Choices choices(model, readings, doubts);
            std::vector<SavedBoard> boards;
            for (const Drawing& drawing : BoardsReader(lines, choices).read())
                boards.push_back({.puzzle = puzzleOf(drawing, choices), .name = drawing.title});
            return boards;
        });
}

Confidence confidenceIn(std::string_view bytes, const PieceSet& set) {
    constexpr std::size_t sampleBytes = 1 << 17;
    const auto judge = [alphabet = Alphabet(set)](LineReader lines) {
        bool hasData = false;
        bool hasForeignRow = false;
        while (!lines.atEnd()) {
            const auto [role, data] = classifyLine(lines.take().text, alphabet);
            hasData = hasData || role == BoardLine::Role::Row || hasAnyOf(data, "0123456789[");
            hasForeignRow = hasForeignRow || role == BoardLine::Role::BadRow;
        }
        return !hasData ? Confidence::None : hasForeignRow ? Confidence::Possible : Confidence::Likely;
    };
    try {
        return UnwrappedText(withoutOutlines(bytes.substr(0, sampleBytes))).read(judge);
    } catch (const InputError&) {
        return Confidence::None;
    }
}

} // namespace triptych::tiling
