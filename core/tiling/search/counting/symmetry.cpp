#include "core/tiling/search/counting/symmetry.h"

#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace triptych::tiling {

Cells Symmetry::operator()(const Cells& cells) const {
    Cells image(cells.size());
    std::ranges::transform(cells, image.begin(), [this](Cell cell) { return (*this)(cell); });
    std::ranges::sort(image, readsBefore);
    return image;
}

std::vector<Cells> Symmetry::posesOf(const Stock& stock) const {
    std::vector<Cells> images(stock.poses.size());
    std::ranges::transform(stock.poses, images.begin(),
                           [this](const Cells& pose) { return normalised((*this)(pose)); });
    std::ranges::sort(images);
    return images;
}

bool Symmetry::keepsTilingsOf(const Problem& problem) const {
    const auto kindsUnder = [&](const Symmetry& symmetry) {
        std::multiset<std::tuple<std::vector<Cells>, int, int>> kinds;
        for (const Stock& stock : problem.kinds)
            if (stock.most > 0)
                kinds.emplace(symmetry.posesOf(stock), stock.least, stock.most);
        return kinds;
    };
    return isIdentity() || kindsUnder(*this) == kindsUnder({});
}

std::vector<Symmetry> symmetriesOf(const Board& board, const Pieces& pins) {
    const Cells cells = board.freeCells();
    if (cells.empty())
        return {Symmetry{}};
    std::set<Cells> outlines;
    for (const Piece& pin : inReadingOrder(pins))
        outlines.insert(pin.cells);
    std::vector<Symmetry> found;
    for (const int hand : {1, -1}) {
        for (const Cell right : sides) {
            Symmetry symmetry{right, {-hand * right.y, hand * right.x}};
            symmetry.origin = cells.front() - symmetry(std::ranges::min(cells, readsBefore, symmetry));
            if (std::ranges::all_of(cells, [&](Cell cell) { return board.isFree(symmetry(cell)); }) &&
                std::ranges::all_of(outlines,
                                    [&](const Cells& pin) { return outlines.contains(symmetry(pin)); }))
                found.push_back(symmetry);
        }
    }
    return found;
}

// Pieces are connected, so their outlines follow from which cells are covered and which of those are joined
// to the cell on their right and the one below.
std::string canonicalForm(const Pieces& pieces, Size size, const std::vector<Symmetry>& symmetries) {
    std::vector<std::string> forms;
    for (const Symmetry& symmetry : symmetries) {
        std::string& form = forms.emplace_back(size.area(), '\0');
        for (const Piece& piece : pieces) {
            const Piece image{0, symmetry(piece.cells)};
            for (const Cell cell : image.cells)
                form[size.indexOf(cell)] = static_cast<char>(1 + 2 * int{image.covers(cell + Cell{1, 0})} +
                                                             4 * int{image.covers(cell + Cell{0, 1})});
        }
    }
    return std::ranges::min(forms);
}

Outlines::Outlines(const Problem& problem)
    : original_(problem), merged_(problem), namesakes_(problem.kinds.size()) {
    std::map<std::vector<Cells>, int> firstWith;
    for (int kind = 0; kind < problem.kindCount(); ++kind) {
        Stock& stock = merged_.kinds[kind];
        const bool isGap = kind == problem.set.size();
        const int first =
            stock.most > 0 && !isGap ? firstWith.emplace(stock.poses, kind).first->second : kind;
        namesakes_[first].push_back(kind);
        if (first != kind) {
            merged_.kinds[first].least += std::exchange(stock.least, 0);
            merged_.kinds[first].most += std::exchange(stock.most, 0);
        }
    }
    merged_ = merged_.after({});
}

bool Outlines::isRegular() const {
    const Symmetry quarterTurn{{0, 1}, {-1, 0}};
    std::set<Cells> poses;
    return std::ranges::all_of(merged_.kinds, [&](const Stock& stock) {
        return stock.most == 0 ||
               (quarterTurn.keeps(stock) && std::ranges::all_of(stock.poses, [&](const Cells& pose) {
                    return poses.insert(pose).second;
                }));
    });
}

std::optional<Problem> Outlines::mirrorable() const {
    const Symmetry mirror{{-1, 0}, {0, 1}};
    std::map<std::vector<Cells>, const Stock*> byImage;
    for (const Stock& stock : merged_.kinds)
        if (stock.most > 0)
            byImage.emplace(mirror.posesOf(stock), &stock);
    Problem both = merged_;
    for (Stock& stock : both.kinds) {
        const auto twin = stock.most > 0 ? byImage.find(Symmetry().posesOf(stock)) : byImage.end();
        stock.least = std::max(stock.least, twin != byImage.end() ? twin->second->least : 0);
        stock.most = std::min(stock.most, twin != byImage.end() ? twin->second->most : 0);
        if (stock.least > stock.most)
            return std::nullopt;
    }
    return both;
}

void Outlines::deal(Pieces& pieces) const {
    std::vector<int> dealt(original_.kinds.size());
    for (Piece& piece : pieces) {
        const std::vector<int>& kinds = namesakes_[piece.kind];
        const auto firstBelow = [&](int Stock::* count) {
            return std::ranges::find_if(kinds,
                                        [&](int kind) { return dealt[kind] < original_.kinds[kind].*count; });
        };
        const auto owed = firstBelow(&Stock::least);
        piece.kind = owed != kinds.end() ? *owed : *firstBelow(&Stock::most);
        ++dealt[piece.kind];
    }
}

} // namespace triptych::tiling
