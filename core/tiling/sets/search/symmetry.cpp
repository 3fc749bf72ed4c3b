#include "core/tiling/sets/search/symmetry.h"

#include <algorithm>
#include <map>
#include <set>

namespace triptych::tiling::sets {

Shape Symmetry::operator()(const Shape& cells) const {
    Shape image(cells.size());
    std::ranges::transform(cells, image.begin(), [this](Cell cell) { return (*this)(cell); });
    std::ranges::sort(image, readsBefore);
    return image;
}

std::vector<Symmetry> symmetriesOf(const Board& board, const Tiles& pins) {
    const Shape cells = freeCellsOf(board);
    if (cells.empty())
        return {Symmetry{}};
    std::set<Shape> outlines;
    for (const Tile& pin : pins)
        outlines.insert(pin.cells);
    std::vector<Symmetry> found;
    for (const int hand : {1, -1}) {
        for (const Cell right : sides) {
            Symmetry symmetry{right, {-hand * right.y, hand * right.x}};
            symmetry.origin = cells.front() - symmetry(std::ranges::min(cells, readsBefore, symmetry));
            if (std::ranges::all_of(cells, [&](Cell cell) { return board.isFree(symmetry(cell)); }) &&
                std::ranges::all_of(outlines,
                                    [&](const Shape& pin) { return outlines.contains(symmetry(pin)); }))
                found.push_back(symmetry);
        }
    }
    return found;
}

PieceSet mergedByShape(const PieceSet& set) {
    PieceSet merged{.flips = set.flips};
    std::map<Shape, int> numbers;
    for (const PieceKind& kind : set.kinds) {
        const auto [known, isNew] = numbers.emplace(posesOf(kind.shape, set.flips).front(), merged.size());
        PieceKind& sum = isNew ? merged.kinds.emplace_back(PieceKind{kind.name, known->first, 0, 0})
                               : merged.kinds[known->second];
        sum.least += kind.least;
        sum.most += kind.most;
    }
    return merged;
}

std::optional<PieceSet> mirrorable(const PieceSet& merged) {
    PieceSet both = merged;
    for (PieceKind& kind : both.kinds) {
        const auto twin = std::ranges::find(merged.kinds, posesOf(mirrorOf(kind.shape), merged.flips).front(),
                                            &PieceKind::shape);
        const bool hasTwin = twin != merged.kinds.end();
        kind.least = std::max(kind.least, hasTwin ? twin->least : 0);
        kind.most = std::min(kind.most, hasTwin ? twin->most : 0);
        if (kind.least > kind.most)
            return std::nullopt;
    }
    return both;
}

bool isOwnMirrorImage(const PieceSet& set) {
    std::multiset<std::tuple<Shape, int, int>> kinds;
    std::multiset<std::tuple<Shape, int, int>> images;
    for (const PieceKind& kind : set.kinds) {
        if (kind.most > 0) {
            kinds.emplace(posesOf(kind.shape, set.flips).front(), kind.least, kind.most);
            images.emplace(posesOf(mirrorOf(kind.shape), set.flips).front(), kind.least, kind.most);
        }
    }
    return kinds == images;
}

} // namespace triptych::tiling::sets
