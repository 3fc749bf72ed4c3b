#pragma once

#include "core/common/text.h"

#include <algorithm>
#include <string_view>

// CSV as RFC 4180 has it, with a semicolon or a tab for the comma if need be.
namespace triptych {

inline constexpr std::string_view cellDelimiters = ";,\t";

/// The cell in quotes that begins `text`, with them. Inside it a quote is doubled, and a line may end. Empty
/// if there is none, or it is never closed.
inline std::string_view quotedCellAt(std::string_view text) {
    if (text.starts_with('"'))
        for (std::size_t at = 1; (at = text.find('"', at)) != std::string_view::npos; at += 2)
            if (!text.substr(at + 1).starts_with('"'))
                return text.substr(0, at + 1);
    return {};
}

/// Walks over the cells of one record. UnwrappedText has put each record on a line.
class CellReader {
public:
    /// A space as `delimiter` stands for any run of spaces and tabs.
    CellReader(std::string_view line, char delimiter)
        : rest_(delimiter == ' ' ? trimmed(line) : line), delimiter_(delimiter) {}

    /// The first of `cellDelimiters` that the line has outside quotes; else a space.
    static char delimiterOf(std::string_view line) {
        std::size_t first = cellDelimiters.size();
        bool isQuoted = false;
        for (const char c : hasAnyOf(line, cellDelimiters) ? line : std::string_view()) {
            isQuoted = isQuoted != (c == '"');
            first = isQuoted ? first : std::min(first, cellDelimiters.find(c));
        }
        return first < cellDelimiters.size() ? cellDelimiters[first] : ' ';
    }

    bool atEnd() const { return atEnd_; }

    /// A view into the line, without padding or the quotes round it.
    std::string_view take() {
        const std::size_t start = std::min(rest_.find_first_not_of(' '), rest_.size());
        const std::string_view quoted = quotedCellAt(rest_.substr(start));
        const std::size_t end = start + quoted.size();
        const std::string_view cell = trimmed(takeFront(
            rest_, delimiter_ == ' ' ? rest_.find_first_of(" \t", end) : rest_.find(delimiter_, end)));
        atEnd_ = rest_.empty();
        takeFront(rest_, delimiter_ == ' ' ? rest_.find_first_not_of(" \t") : 1);
        return !cell.empty() && cell == quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
    }

private:
    std::string_view rest_;
    char delimiter_;
    bool atEnd_ = false;
};

} // namespace triptych
