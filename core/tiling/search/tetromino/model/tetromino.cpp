#include "core/tiling/search/tetromino/model/tetromino.h"

namespace triptych::tiling {
namespace {

Mix mixOfStock(const Problem& problem, int Stock::* number) {
    Mix mix;
    std::ranges::transform(std::span(problem.kinds).first(tetrominoCount), mix.values.begin(), number);
    return mix;
}

} // namespace

std::span<const Piece> turnsOf(Tetromino kind) {
    static const auto turns = [] {
        const PieceSet seven;
        std::array<Pieces, tetrominoCount> all;
        for (int index = 0; index < tetrominoCount; ++index) {
            Piece piece{index, seven[index].shape};
            do {
                all[index].push_back(piece);
                piece.cells = normalised(piece.turnedAbout({}).cells);
            } while (piece != all[index].front());
        }
        return all;
    }();
    return turns[static_cast<std::size_t>(kind)];
}

Mix mixOf(const Counts& counts) {
    Mix mix;
    std::ranges::copy(counts.values, mix.values.begin());
    return mix;
}

TetrominoSet kindsInPlay(const Problem& problem) {
    TetrominoSet kinds;
    std::ranges::transform(problem.set.kinds(), kinds.values.begin(), &PieceKind::isInPlay);
    return kinds;
}

Mix pinnedMix(const Problem& problem) {
    return mixOfStock(problem, &Stock::pinned);
}

std::optional<Mix> exactMix(const Problem& problem) {
    return problem.set.isUnlimited() ? std::nullopt : std::optional(mixOfStock(problem, &Stock::least));
}

} // namespace triptych::tiling
