#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/common/grid.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tree {

/// A snapshot as some program printed it.
class Picture {
public:
    static constexpr int maxRows = 2'100;
    static constexpr int maxColumns = 4'200;

    static constexpr bool isSymbol(char c) { return c >= ' ' && c <= '~'; }

    /// `rows` run from the top, and should end with the ground.
    Picture(int season, std::vector<std::string> rows);

    int season() const { return season_; }
    const std::vector<std::string>& rows() const { return rows_; }
    /// Without it the picture is cut short, and its middle stands in for the trunk.
    bool hasGround() const { return hasGround_; }

    /// In the tree's coordinates. A space where nothing stands, and for the ground.
    char symbolAt(Cell place) const;
    int top() const { return static_cast<int>(rows_.size()) - int{hasGround_}; }
    /// The x of a row's first character.
    int left() const { return -trunk_; }
    /// Past its last character, for y from 0 to top().
    int rightOf(int y) const;
    /// From the ground up.
    std::vector<Cell> cells() const;

    friend bool operator==(const Picture&, const Picture&) = default;

private:
    int season_;
    std::vector<std::string> rows_;
    bool hasGround_ = false;
    int trunk_ = 0;
};

struct Pictures {
    /// At least one, in the order of the text.
    std::vector<Picture> all;
    /// If a line names it.
    std::optional<std::uint64_t> seed;
};

/// Passes over a program's other lines with a note. Throws InputError.
Doubted<Pictures> readPictures(std::string_view bytes);
Confidence confidenceInPictures(std::string_view bytes);

} // namespace triptych::tree
