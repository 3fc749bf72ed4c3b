#pragma once

#include "core/common/text.h"
#include "core/ghosts/house.h"

#include <array>
#include <optional>
#include <vector>

namespace triptych::ghosts {

/// Builds a house from rows that are already in hand, so that no header can make it reserve memory.
class HouseRows {
public:
    /// The cells of each row begin after `indent` bytes. Without a count, the letters decide how many ghosts
    /// there are.
    HouseRows(std::size_t indent, int width, std::optional<int> ghostCount)
        : indent_(indent), width_(width), ghostCount_(ghostCount) {}

    // Both throw InputError.
    void add(const Line& row);
    House finish(const Line& firstLine) const;

private:
    int height() const { return static_cast<int>(rows_.size()); }
    void addLetter(const Line& row, int x);
    Ghost ghostAt(int ghost, const Line& firstLine) const;

    std::size_t indent_;
    int width_;
    std::optional<int> ghostCount_;
    int lettersUsed_ = 0;
    std::vector<Line> rows_;
    std::array<std::optional<Cell>, letteredGhosts> starts_;
    std::array<std::optional<Cell>, letteredGhosts> goals_;
};

} // namespace triptych::ghosts
