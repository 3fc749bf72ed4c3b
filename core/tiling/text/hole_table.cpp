#include "core/tiling/text/hole_table.h"

#include "core/common/cell_reader.h"
#include "core/tiling/board.h"

#include <algorithm>
#include <array>

namespace triptych::tiling {
namespace {

/// Without the empty ones at the end. None for a line that has too many for a table of holes.
std::vector<std::string_view> cellsOf(std::string_view line, char delimiter, std::size_t fewest = 0) {
    constexpr std::size_t mostColumns = 1024;
    std::vector<std::string_view> cells;
    for (CellReader reader(line, delimiter); !reader.atEnd(); cells.push_back(reader.take()))
        if (cells.size() == mostColumns)
            return {};
    while (cells.size() > fewest && cells.back().empty())
        cells.pop_back();
    return cells;
}

bool isNamedOneOf(std::string_view cell, std::initializer_list<std::string_view> names) {
    const std::vector<std::string> words = wordsOf(cell);
    return std::ranges::find_first_of(words, names) != words.end();
}

} // namespace

std::optional<HoleTable> HoleTable::withHeader(std::string_view line) {
    if (!hasLetter(line) || hasAnyOf(line, "=") || trimmed(line).ends_with(':'))
        return std::nullopt;
    HoleTable table;
    table.delimiter_ = CellReader::delimiterOf(line);
    const std::vector<std::string_view> cells = cellsOf(line, table.delimiter_);
    table.columns_ = cells.size();
    std::array<int, 2> timesNamed{};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string_view cell = cells[column];
        const auto axis = axisNamed(cell);
        if (axis && cell.find_first_of("0123456789") < cell.find_first_of("(["))
            return std::nullopt;
        if (axis) {
            (axis == Axis::X ? table.x_ : table.y_) = column;
            ++timesNamed[static_cast<int>(*axis)];
        } else if (isNamedOneOf(cell, {"set", "board", "puzzle", "case", "level"})) {
            table.board_ = column;
        } else if (hasLetter(cell) && !isNamedOneOf(cell, {"id", "index", "n", "no", "nr", "number", "hole",
                                                           "name", "note", "notes", "comment"})) {
            table.unknownColumn_ = cell;
        }
    }
    return timesNamed == std::array{1, 1} ? std::optional(table) : std::nullopt;
}

bool HoleTable::isUnknownHeader(std::string_view line) {
    const char delimiter = CellReader::delimiterOf(line);
    const std::vector<std::string_view> cells = cellsOf(line, delimiter);
    return delimiter != ' ' && cells.size() == 2 && std::ranges::all_of(cells, [](std::string_view cell) {
               return hasLetter(cell) && !hasDigit(cell) && !hasAnyOf(cell, " :=") && !sideNamed(cell);
           });
}

bool HoleTable::hasPairOfCells(std::string_view line) {
    const char delimiter = CellReader::delimiterOf(line);
    const std::vector<std::string_view> cells = cellsOf(line, delimiter);
    return delimiter != ' ' && std::ranges::search_n(cells, 2, true, {}, [](std::string_view cell) {
                                   return parseWhole(cell, maxBoardSide).has_value();
                               }).begin() != cells.end();
}

bool HoleTable::couldNameUnits(std::string_view line) const {
    const std::vector<std::string_view> cells = cellsOf(line, delimiter_);
    const auto namesUnit = [&](std::size_t column) {
        return column < cells.size() && !cells[column].empty() && !hasDigit(cells[column]);
    };
    return cells.size() <= columns_ && namesUnit(x_) && namesUnit(y_);
}

std::optional<HoleTable::Row> HoleTable::rowOf(std::string_view line) const {
    std::vector<std::string_view> cells = cellsOf(line, delimiter_, columns_);
    // Printed by pandas or R, a table has an index that its header leaves out.
    if (delimiter_ == ' ' && cells.size() == columns_ + 1)
        cells.erase(cells.begin());
    // A row written by hand leaves out its empty cells at the end.
    if (delimiter_ != ' ' && cells.size() > std::max(x_, y_) && hasDigit(cells[x_]) && hasDigit(cells[y_]))
        cells.resize(std::max(cells.size(), columns_));
    constexpr std::string_view notInCells = "()[]{}<>:";
    if (cells.size() != columns_ || hasAnyOf(cells[x_], notInCells) || hasAnyOf(cells[y_], notInCells))
        return std::nullopt;
    const auto isNumeric = [](std::string_view cell) { return hasDigit(cell) && !hasWord(cell); };
    // `n/a,n/a` is a row with bad cells, but `Set 2,` and `Second board` are titles.
    const auto isOneWord = [&](std::string_view cell) {
        return delimiter_ != ' ' && !cell.empty() && !isOneOf(' ', cell);
    };
    if (!isNumeric(cells[x_]) && !isNumeric(cells[y_]) &&
        (!isOneWord(cells[x_]) || !isOneWord(cells[y_]) || withHeader(line)))
        return std::nullopt;
    return Row{cells[x_], cells[y_], board_ ? cells[*board_] : std::string_view()};
}

} // namespace triptych::tiling
