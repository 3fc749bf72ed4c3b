#include "core/ghosts/text/house_rows.h"

#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {

void HouseRows::add(const Line& row) {
    std::string_view rest = row.text;
    takeFront(rest, indent_);
    const std::string_view cells = takeFront(rest, width_);
    for (int x = 0; x < std::ssize(cells); ++x) {
        if (isLetter(cells[x]))
            addLetter(row, x);
        else if (cells[x] != '#' && cells[x] != ' ' && cells[x] != '.' && cells[x] != '_')
            throw row.errorAt(indent_ + x, "a row holds '#', spaces, '.' and letters, not " +
                                               describeCharacter(row.text.substr(indent_ + x)));
    }
    if (std::ssize(cells) < width_)
        throw row.errorAt(rest, fmt::format("this row has {}, but the house is {} wide; write corridors at "
                                            "the end of a row as '.'",
                                            counted(std::ssize(cells), "cell"), width_));
    if (const std::string_view extra = trimmed(rest); !extra.empty())
        throw row.errorAt(extra, fmt::format("this row is longer than the house, which is {} wide", width_));
    rows_.push_back(row);
}

House HouseRows::finish(const Line& firstLine) const {
    House house{Grid<bool>({width_, height()})};
    for (int y = 0; y < height(); ++y)
        for (int x = 0; x < width_; ++x)
            house.walls[{x, y}] = rows_[y].text[indent_ + x] == '#';
    for (int ghost = 0; ghost < ghostCount_.value_or(lettersUsed_); ++ghost)
        house.ghosts.push_back(ghostAt(ghost, firstLine));
    return house;
}

void HouseRows::addLetter(const Line& row, int x) {
    const char letter = row.text[indent_ + x];
    const int ghost = (letter | ' ') - 'a';
    if (ghost >= ghostCount_.value_or(letteredGhosts))
        throw row.errorAt(indent_ + x, fmt::format("'{}' is one letter too many for a house of {}", letter,
                                                   counted(*ghostCount_, "ghost")));
    std::optional<Cell>& place = (letter >= 'a' ? starts_ : goals_)[ghost];
    if (place)
        throw row.errorAt(indent_ + x, fmt::format("'{}' already stands at {}", letter, cellName(*place)));
    place = Cell{x, height()};
    lettersUsed_ = std::max(lettersUsed_, ghost + 1);
}

Ghost HouseRows::ghostAt(int ghost, const Line& firstLine) const {
    const auto& start = starts_[ghost];
    const auto& goal = goals_[ghost];
    if (start && goal)
        return {*start, *goal};
    const char lower = static_cast<char>('a' + ghost);
    const char upper = static_cast<char>('A' + ghost);
    if (start)
        throw rows_[start->y].errorAt(indent_ + start->x,
                                      fmt::format("ghost '{}' has no goal '{}'", lower, upper));
    if (goal)
        throw rows_[goal->y].errorAt(indent_ + goal->x,
                                     fmt::format("goal '{}' has no ghost '{}'", upper, lower));
    throw firstLine.errorAt(0, fmt::format("this house lacks ghost '{}' and its goal '{}'", lower, upper));
}

} // namespace triptych::ghosts
