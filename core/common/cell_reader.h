#pragma once

#include "core/common/text.h"

#include <string_view>

namespace triptych {

/// Walks over the cells of one line of a spreadsheet's export.
class CellReader {
public:
    /// A space as `delimiter` stands for any run of spaces and tabs.
    CellReader(std::string_view line, char delimiter)
        : rest_(delimiter == ' ' ? trimmed(line) : line), delimiter_(delimiter) {}

    /// A semicolon, a comma or a tab, whichever the line has first in that order; else a space.
    static char delimiterOf(std::string_view line) {
        for (const char delimiter : {';', ',', '\t'})
            if (isOneOf(delimiter, line))
                return delimiter;
        return ' ';
    }

    bool atEnd() const { return atEnd_; }

    /// A view into the line, without padding or quotes.
    std::string_view take() {
        const std::size_t start = rest_.find_first_not_of(' ');
        const bool isQuoted = start != std::string_view::npos && rest_[start] == '"';
        const std::size_t searchFrom = isQuoted ? rest_.find('"', start + 1) : 0;
        std::string_view cell =
            trimmed(takeFront(rest_, delimiter_ == ' ' ? rest_.find_first_of(" \t", searchFrom)
                                                       : rest_.find(delimiter_, searchFrom)));
        atEnd_ = rest_.empty();
        takeFront(rest_, delimiter_ == ' ' ? rest_.find_first_not_of(" \t") : 1);
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
            cell = trimmed(cell.substr(1, cell.size() - 2));
        return cell;
    }

private:
    std::string_view rest_;
    char delimiter_;
    bool atEnd_ = false;
};

} // namespace triptych
