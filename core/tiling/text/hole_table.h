#pragma once

#include "core/common/text.h"
#include "core/tiling/text/heading_words.h"

#include <optional>
#include <string>
#include <vector>

namespace triptych::tiling {

/// The columns of a spreadsheet of holes, as its header names them.
class HoleTable {
public:
    /// Views into the line.
    struct Row {
        std::string_view x;
        std::string_view y;
        /// Of a column such as `set` or `board`, if there is one.
        std::string_view board;
    };

    /// Nothing unless one cell of the line names x and another y.
    static std::optional<HoleTable> withHeader(std::string_view line);
    /// Whether a line has the look of two columns' names, such as `i,j`.
    static bool isUnknownHeader(std::string_view line);
    /// Whether two cells side by side are numbers, as in a row whose header is missing or does not fit it.
    static bool hasPairOfCells(std::string_view line);

    Axis firstAxis() const { return x_ < y_ ? Axis::X : Axis::Y; }
    /// The name of a column that is ignored, and that does not just number or name the holes.
    const std::string& unknownColumn() const { return unknownColumn_; }

    /// Nothing if the line does not have the header's columns, or is a title. The cells may still be bad.
    std::optional<Row> rowOf(std::string_view line) const;
    /// Whether a line fills both columns without a digit, as a row of units does.
    bool couldNameUnits(std::string_view line) const;

private:
    char delimiter_ = ',';
    std::size_t columns_ = 0;
    std::size_t x_ = 0;
    std::size_t y_ = 0;
    std::optional<std::size_t> board_;
    std::string unknownColumn_;
};

} // namespace triptych::tiling
