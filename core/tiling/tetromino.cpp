#include "core/tiling/tetromino.h"

#include "core/tiling/motions.h"

#include <algorithm>
#include <vector>

namespace triptych::tiling {
namespace {

constexpr std::array<Piece, kindCount> uprightPieces{{
    {Kind::I, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}}},
    {Kind::O, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    {Kind::L, {{{0, 0}, {0, 1}, {0, 2}, {1, 2}}}},
    {Kind::J, {{{1, 0}, {1, 1}, {0, 2}, {1, 2}}}},
    {Kind::T, {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    {Kind::Z, {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
    {Kind::S, {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},
}};

std::vector<Piece> distinctTurns(const Piece& upright) {
    std::vector<Piece> turns;
    Piece piece = upright;
    do {
        turns.push_back(piece);
        piece = piece.turnedAbout({});
        piece = piece.movedBy({-std::ranges::min(piece.cells).x, -piece.cells[0].y});
    } while (piece != upright);
    return turns;
}

} // namespace

std::optional<Kind> kindOf(char letter) {
    for (const Kind kind : allKinds)
        if (letter == letterOf(kind) || letter == letterOf(kind) - 'A' + 'a')
            return kind;
    return std::nullopt;
}

int Counts::fewest(KindSet among) const {
    int smallest = most(among);
    for (const Kind kind : allKinds)
        if (among.contains(kind))
            smallest = std::min(smallest, (*this)[kind]);
    return smallest;
}

int Counts::most(KindSet among) const {
    int largest = 0;
    for (const Kind kind : allKinds)
        if (among.contains(kind))
            largest = std::max(largest, (*this)[kind]);
    return largest;
}

bool Piece::covers(Cell cell) const {
    return std::ranges::find(cells, cell) != cells.end();
}

Piece Piece::movedBy(Cell offset) const {
    return movedPiece(*this, offset);
}

Piece Piece::turnedAbout(Cell pivot) const {
    return turnedPiece(*this, pivot);
}

std::span<const Piece> turnsOf(Kind kind) {
    static const auto turns = [] {
        std::array<std::vector<Piece>, kindCount> all;
        std::ranges::transform(uprightPieces, all.begin(), distinctTurns);
        return all;
    }();
    return turns[static_cast<std::size_t>(kind)];
}

Counts countsOf(std::span<const Piece> pieces) {
    Counts counts;
    for (const Piece& piece : pieces)
        ++counts[piece.kind];
    return counts;
}

} // namespace triptych::tiling
