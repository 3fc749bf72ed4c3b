#include "core/tiling/search/exact_cover/first_fit.h"

#include "core/common/sorting.h"

#include <numeric>

namespace triptych::tiling {
namespace {

class FirstFit {
public:
    FirstFit(const Problem& problem, bool keepsBoxes, Meter& meter)
        : problem_(problem), keepsBoxes_(keepsBoxes), meter_(meter), bare_(problem.board),
          used_(problem.kindCount()) {}

    void keep(const Pieces& familiar) {
        for (const Piece& piece : familiar)
            if (problem_.allows(piece) && used_[piece.kind] < problem_.kinds[piece.kind].most &&
                bare_.hasRoomFor(piece))
                lay(piece, piece.cells);
    }

    /// Lays copies of a kind until there are so many, and says whether they had room. A place that one copy
    /// has passed is no use to the next.
    bool layUpTo(int kind, int copies, const std::vector<Cells>& poses) {
        std::vector<Cells> claims = poses;
        if (keepsBoxes_)
            std::ranges::transform(poses, claims.begin(),
                                   [](const Cells& pose) { return Board(extentOf(pose)).freeCells(); });
        const Size size = bare_.size();
        for (int index = 0; index < size.area() && used_[kind] < copies; ++index) {
            const Cell cell = size.cellAt(index);
            meter_.spend(bare_.isFree(cell) ? 10 * std::ssize(poses) : 2);
            for (std::size_t pose = 0; pose < poses.size() && bare_.isFree(cell); ++pose) {
                const Cell corner = cell - claims[pose].front();
                if (std::ranges::all_of(claims[pose], [&](Cell part) { return bare_.isFree(corner + part); }))
                    lay(pieceAt(kind, poses[pose], corner), pieceAt(kind, claims[pose], corner).cells);
            }
        }
        return used_[kind] >= copies;
    }

    Pieces laid;

private:
    void lay(const Piece& piece, const Cells& claimed) {
        for (const Cell cell : claimed)
            bare_.setHole(cell);
        ++used_[piece.kind];
        laid.push_back(piece);
    }

    const Problem& problem_;
    bool keepsBoxes_;
    Meter& meter_;
    Board bare_;
    std::vector<int> used_;
};

} // namespace

std::optional<Pieces> firstFit(const Problem& problem, const Pieces& familiar, Work work, Random& random,
                               Meter& meter) {
    std::vector<int> order(problem.set.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::vector<Cells>> poses;
    for (const PieceKind& kind : problem.set.kinds())
        poses.push_back(kind.poses());

    constexpr int orderlyTries = 4;
    const Work limit = meter.spent() + work;
    for (int attempt = 0; attempt < orderlyTries || meter.spent() < limit; ++attempt) {
        meter.spend(problem.board.size().area() + 100 * problem.kindCount());
        random.shuffle(order);
        for (std::vector<Cells>& ofKind : poses)
            random.shuffle(ofKind);
        if (attempt < orderlyTries || random.percent(50))
            sortFew(order, [&](int kind) { return -problem.kinds[kind].size; });

        FirstFit fit(problem, attempt % 2 == 1, meter);
        if (attempt < 2)
            fit.keep(familiar);
        if (!std::ranges::all_of(
                order, [&](int kind) { return fit.layUpTo(kind, problem.kinds[kind].least, poses[kind]); }))
            continue;
        // A fit that is familiar as a whole stays as it is.
        const bool isFamiliar = !familiar.empty() && std::ranges::all_of(fit.laid, [&](const Piece& piece) {
            return std::ranges::count(familiar, piece) > 0;
        });
        for (const int kind : isFamiliar ? std::vector<int>() : order)
            fit.layUpTo(kind, problem.kinds[kind].most, poses[kind]);
        return std::move(fit.laid);
    }
    return std::nullopt;
}

} // namespace triptych::tiling
