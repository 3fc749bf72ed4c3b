#pragma once

#include "core/tiling/search/problem.h"

#include <optional>

namespace triptych::tiling {

/// A turn or reflection that maps a board onto itself.
struct Symmetry {
    /// Where a step right and a step down go, and where (0, 0) goes.
    Cell right{1, 0};
    Cell down{0, 1};
    Cell origin;

    bool isIdentity() const { return right == Cell{1, 0} && down == Cell{0, 1}; }
    bool isReflection() const { return right.x * down.y != right.y * down.x + 1; }
    Cell operator()(Cell cell) const {
        return origin + Cell{cell.x * right.x + cell.y * down.x, cell.x * right.y + cell.y * down.y};
    }
    /// In reading order.
    Cells operator()(const Cells& cells) const;

    /// A kind's poses once they are moved so, normalised and sorted.
    std::vector<Cells> posesOf(const Stock& stock) const;
    bool keeps(const Stock& stock) const { return posesOf(stock) == Symmetry().posesOf(stock); }
    /// Whether the image of every tiling is one, with like kinds exchanged.
    bool keepsTilingsOf(const Problem& problem) const;
};

/// Those that keep the free cells and the pins' outlines, the identity first.
std::vector<Symmetry> symmetriesOf(const Board& board, const Pieces& pins = {});

/// The same for two solutions just if one of the symmetries maps the outlines of one onto those of the other.
std::string canonicalForm(const Pieces& pieces, Size size, const std::vector<Symmetry>& symmetries);

/// A problem's tilings as outlines: the copies of all kinds that can lie alike go to the first of them.
class Outlines {
public:
    explicit Outlines(const Problem& problem);

    const Problem& problem() const { return merged_; }
    /// Whether every piece turns, and an outline tells its kind. Burnside's lemma needs both.
    bool isRegular() const;
    /// For regular outlines, the counts within which a tiling's mirror image is a tiling too. Nothing if
    /// there are none.
    std::optional<Problem> mirrorable() const;
    /// Gives the pieces of a tiling their kinds in the original problem.
    void deal(Pieces& pieces) const;

private:
    const Problem& original_;
    Problem merged_;
    /// For each kind, those whose copies it has.
    std::vector<std::vector<int>> namesakes_;
};

} // namespace triptych::tiling
