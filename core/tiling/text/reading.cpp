#include "core/tiling/reading.h"

#include "core/common/text_decoding.h"
#include "core/tiling/text/board_lines.h"
#include "core/tiling/text/coordinate_reader.h"
#include "core/tiling/text/grid_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

using Role = BoardLine::Role;

class BoardsReader {
public:
    BoardsReader(std::string_view text, Size size) : lines_(text), defaultSize_(size), size_(size) {}

    std::vector<Board> read() {
        while (!lines_.atEnd())
            readNext();
        endCoordinates();
        if (boards_.empty())
            throw InputError(1, 1, "there is no board here; write [] for a board with no holes");
        if (ruleLine_ && boards_.size() > 1)
            throw InputError(
                *ruleLine_, 1,
                "these dashes could be a rule or a board of one row; remove them, or draw with dots");
        return std::move(boards_);
    }

private:
    void readNext() {
        const Line line = lines_.peek();
        if (coordinates_ && coordinates_->isInsideBrackets())
            return coordinates_->read(lines_.take(), line.text);
        const auto [role, data] = classifyLine(line.text);
        if (role == Role::Row)
            return readRows(line);
        if (role == Role::BadRow || (role == Role::Coordinates && line.number == lineAfterGrid_))
            throw badGridRow(line);
        if (role == Role::Ambiguous)
            throw line.errorAt(
                data, "this could be a title or holes; put a colon before holes, or # before a title");
        lines_.take();
        if (role == Role::Coordinates)
            return readCoordinates(line, data);
        if (role == Role::Heading && isAmidGrid(line))
            throw badGridRow(line);
        if (role == Role::Heading && data.empty() && isAmidTable(line))
            throw line.errorAt(trimmed(line.text),
                               "expected a hole's two coordinates, not " + inQuotes(trimmed(line.text)));
        endCoordinates();
        if (role == Role::Size)
            size_ = sizeIn(line, data);
        else if (role == Role::ColumnFirstHeader || role == Role::RowFirstHeader)
            readHeader(line, role);
        else if (!data.empty())
            readCoordinates(line, data);
    }

    /// A word as wide as the grid right above it is a row with a slip.
    bool isAmidGrid(const Line& line) const {
        const std::string_view text = trimmed(line.text);
        return line.number == lineAfterGrid_ && std::ssize(text) == boards_.back().size().width &&
               text.find_first_of(" :") == std::string_view::npos;
    }

    /// `NaN,1` right under a table's header or its holes is a row with a bad cell, and no heading.
    bool isAmidTable(const Line& line) const {
        const std::string_view text = trimmed(line.text);
        const std::size_t comma = text.find_first_of(",;\t");
        return (coordinates_ || line.number == lineAfterHeader_) && comma != std::string_view::npos &&
               parseNumber<int>(trimmed(text.substr(comma + 1)));
    }

    void readHeader(const Line& line, Role role) {
        rowFirst_ = role == Role::RowFirstHeader;
        lineAfterHeader_ = line.number + 1;
    }

    void readRows(const Line& first) {
        const auto board = readGrid(lines_);
        if (board && coordinates_)
            throw first.errorAt(0, "a grid begins amid coordinates; put an empty line between boards");
        endCoordinates();
        if (!board)
            return;
        if (board->size().height == 1 && trimmed(first.text).find_first_not_of('-') == std::string_view::npos)
            ruleLine_ = first.number;
        add(*board);
        lineAfterGrid_ = lines_.peek().number;
    }

    void readCoordinates(const Line& line, std::string_view data) {
        if (!coordinates_) {
            if (data.find_first_of("0123456789([{<") == std::string_view::npos)
                throw line.errorAt(data, "expected coordinates or a grid, not " + inQuotes(data));
            coordinates_.emplace(size_, rowFirst_);
        }
        coordinates_->read(line, data);
    }

    void endCoordinates() {
        if (coordinates_)
            add(coordinates_->finish());
        coordinates_.reset();
    }

    void add(Board board) {
        if (std::ssize(boards_) == maxBoardsInFile)
            throw InputError(lines_.peek().number - 1, 1,
                             fmt::format("there are more boards than the limit of {}", maxBoardsInFile));
        boards_.push_back(std::move(board));
        size_ = defaultSize_;
    }

    static Size sizeIn(const Line& line, std::string_view data) {
        std::string_view rest = data;
        constexpr std::string_view times = "xX×* ";
        const int width = parseNumber<int>(takeWord(rest, times)).value_or(0);
        const int height = parseNumber<int>(takeWord(rest, times)).value_or(0);
        if (!rest.empty() || std::min(width, height) < 1 || std::max(width, height) > maxBoardSide)
            throw line.errorAt(data,
                               fmt::format("a size is WxH, from 1x1 to the limit of {0}x{0}", maxBoardSide));
        return {width, height};
    }

    LineReader lines_;
    Size defaultSize_;
    Size size_;
    bool rowFirst_ = false;
    std::optional<CoordinateReader> coordinates_;
    std::vector<Board> boards_;
    std::optional<int> ruleLine_;
    int lineAfterGrid_ = 0;
    int lineAfterHeader_ = 0;
};

/// Whether a line belongs to a haunted house, a MovingAI file or a plan.
bool isFromHouse(std::string_view text) {
    text = trimmed(text);
    std::string_view rest = text;
    int numbers = 0;
    while (parseNumber<int>(takeWord(rest)))
        ++numbers;
    const bool isHeader = numbers == 3 && text.find_first_not_of("0123456789 \t") == std::string_view::npos;
    const bool isPlan = text.starts_with("0:(");
    const bool isMovingAi = text.starts_with("type octile") || text.starts_with("version 1");
    const bool isWalled = text.size() > 2 && text.front() == '#' && text.back() == '#' && text[1] != '#' &&
                          !gridRowOf(text) && std::ranges::count_if(text, isLetter) <= 2;
    const bool hasFirstGhost = text.find_first_of("aA") != std::string_view::npos && resemblesGridRow(text);
    return isHeader || isPlan || isMovingAi || isWalled || hasFirstGhost;
}

} // namespace

std::vector<Board> readBoards(std::string_view bytes, Size size) {
    const std::string text = decodeText(bytes);
    return BoardsReader(text, size).read();
}

bool looksLikeBoards(std::string_view bytes) {
    constexpr std::size_t sampleBytes = 1 << 17;
    std::string text;
    try {
        text = decodeText(bytes.substr(0, sampleBytes));
    } catch (const InputError&) {
        return false;
    }
    bool hasData = false;
    for (LineReader lines(text); !lines.atEnd();) {
        const std::string_view line = lines.take().text;
        if (isFromHouse(line) || line.find("\"format\"") != std::string_view::npos)
            return false;
        const auto [role, data] = classifyLine(line);
        hasData = hasData || role == Role::Row || data.find_first_of("0123456789[") != std::string_view::npos;
    }
    return hasData;
}

Counts readPieces(std::string_view text) {
    constexpr int maxPieces = maxBoardSide * maxBoardSide / 4;
    const Line line{text};
    Counts counts;
    for (std::size_t at = 0; (at = text.find_first_not_of(" ,", at)) != std::string_view::npos; ++at) {
        const std::size_t letter = std::min(text.size(), text.find_first_not_of("0123456789", at));
        const auto kind = letter < text.size() ? kindOf(text[letter]) : std::nullopt;
        if (!kind)
            throw line.errorAt(letter, "expected one of the letters IOLJTZS, not " +
                                           describeCharacter(text.substr(letter)));
        const auto count = letter == at ? 1 : parseNumber<int>(text.substr(at, letter - at));
        if (!count || *count > maxPieces - counts.total())
            throw line.errorAt(at, fmt::format("there are more pieces than the limit of {}", maxPieces));
        counts[*kind] += *count;
        at = letter;
    }
    return counts;
}

} // namespace triptych::tiling
