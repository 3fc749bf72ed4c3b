#include "core/tiling/reading.h"

#include "core/common/unwrapped_text.h"
#include "core/tiling/text/boards_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

Confidence confidenceInLines(LineReader lines) {
    bool hasData = false;
    bool hasForeignRow = false;
    while (!lines.atEnd()) {
        const auto [role, data] = classifyLine(lines.take().text);
        hasData = hasData || role == BoardLine::Role::Row || hasAnyOf(data, "0123456789[");
        hasForeignRow = hasForeignRow || role == BoardLine::Role::BadRow;
    }
    return !hasData ? Confidence::None : hasForeignRow ? Confidence::Possible : Confidence::Likely;
}

} // namespace

Doubted<std::vector<Board>> readBoardsWithDoubts(std::string_view bytes, Size size,
                                                 const std::vector<std::string>& readings) {
    return UnwrappedText(bytes).readWithDoubts([&](LineReader lines, std::vector<Doubt>& doubts) {
        Choices choices(readings, doubts);
        return BoardsReader(lines, size, choices).read();
    });
}

std::vector<Board> readBoards(std::string_view bytes, Size size) {
    return readBoardsWithDoubts(bytes, size).value;
}

Confidence confidenceIn(std::string_view bytes) {
    constexpr std::size_t sampleBytes = 1 << 17;
    try {
        return UnwrappedText(bytes.substr(0, sampleBytes)).read(confidenceInLines);
    } catch (const InputError&) {
        return Confidence::None;
    }
}

Counts readPieces(std::string_view text) {
    constexpr int maxPieces = maxBoardSide * maxBoardSide / 4;
    const Line line{text};
    // Numbers stand all before their letters or all after them, and the last mark tells which.
    const std::size_t last = text.find_last_not_of(" ,");
    const std::size_t first = text.find_first_not_of(" ,");
    const bool numbersFollow = last != std::string_view::npos && isDigit(text[last]) && !isDigit(text[first]);
    const auto endOfDigits = [&](std::size_t from) {
        return std::min(text.size(), text.find_first_not_of("0123456789", from));
    };
    Counts counts;
    for (std::size_t at = 0; (at = text.find_first_not_of(" ,", at)) != std::string_view::npos;) {
        const std::size_t letter = numbersFollow ? at : endOfDigits(at);
        const auto kind = letter < text.size() ? kindOf(text[letter]) : std::nullopt;
        if (!kind)
            throw line.errorAt(letter, "expected one of the letters IOLJTZS, not " +
                                           describeCharacter(text.substr(letter)));
        const std::size_t number =
            numbersFollow ? std::min(text.size(), text.find_first_not_of(' ', letter + 1)) : at;
        const std::string_view digits = text.substr(number, endOfDigits(number) - number);
        const auto count = digits.empty() ? 1 : parseNumber<int>(digits);
        if (!count || *count > maxPieces - counts.total())
            throw line.errorAt(at, fmt::format("there are more pieces than the limit of {}", maxPieces));
        counts[*kind] += *count;
        at = std::max(letter + 1, number + digits.size());
    }
    return counts;
}

} // namespace triptych::tiling
