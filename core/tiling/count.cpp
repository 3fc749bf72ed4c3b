#include "core/tiling/count.h"

#include "core/common/reported_turn.h"
#include "core/tiling/checker.h"
#include "core/tiling/search/counting/memoised_count.h"
#include "core/tiling/search/counting/transfer_matrix.h"
#include "core/tiling/search/exact_cover/portfolio.h"
#include "core/tiling/search/incumbent.h"
#include "core/tiling/search/obstacles.h"
#include "core/tiling/wording.h"

#include <unordered_set>

namespace triptych::tiling {
namespace {

void listSolutions(const Puzzle& puzzle, Which which, Meter& meter, const Visitor& visit) {
    const Problem problem(puzzle);
    if (findObstacle(problem, meter))
        return;
    const SolveOptions options;
    const Incumbent incumbent(puzzle, options);
    const std::vector<Symmetry> symmetries = symmetriesOf(puzzle.board, puzzle.pins);
    const auto outlines = which == Which::Distinct ? std::make_optional<Outlines>(problem) : std::nullopt;
    std::unordered_set<std::string> seen;
    MemoryClaim memory(meter, 0);

    const Decision end =
        listTilings(outlines ? outlines->problem() : problem, endlessWork, meter, [&](Pieces laid) {
            meter.poll();
            if (outlines)
                outlines->deal(laid);
            const Pieces pieces = incumbent.withPins(std::move(laid));
            if (outlines) {
                if (!seen.insert(canonicalForm(pieces, puzzle.board.size(), symmetries)).second)
                    return true;
                memory.grow(puzzle.board.size().area() + 3 * sizeof(std::string));
            }
            verify(puzzle, pieces);
            return visit(pieces);
        });
    if (end == Decision::Undecided)
        throw Halt{Limit::Size};
}

class TilingCounter {
public:
    TilingCounter(const Puzzle& puzzle, const Budget& budget, OnShare onProgress)
        : puzzle_(puzzle), problem_(puzzle), symmetries_(symmetriesOf(puzzle.board, puzzle.pins)),
          meter_(budget), onProgress_(onProgress ? std::move(onProgress) : [](double) {}) {}

    BigCount all() { return countAll(problem_); }

    /// By Burnside's lemma, the classes under a group number the mean of the tilings that its members fix.
    /// Turns keep every tiling one. A reflection joins two classes only among the tilings whose mirror images
    /// are tilings too, so for those alone the whole group takes the place of the turns.
    BigCount distinct() {
        const Outlines outlines(problem_);
        if (!outlines.isRegular())
            return countByListing();
        const Problem& merged = outlines.problem();
        const std::vector<Symmetry> group = keeping(merged);
        BigCount classes = classesOf(merged, countAll(merged), group);
        if (const auto both = outlines.mirrorable(); both && group.size() < symmetries_.size()) {
            const BigCount total = countAll(*both);
            classes -= classesOf(*both, total, group) - classesOf(*both, total, symmetries_);
        }
        return classes;
    }

private:
    std::vector<Symmetry> keeping(const Problem& problem) const {
        std::vector<Symmetry> group = symmetries_;
        std::erase_if(group, [&](const Symmetry& symmetry) { return !symmetry.keepsTilingsOf(problem); });
        return group;
    }

    template <typename Count>
    auto timed(std::string_view method, const Count& count) {
        const ReportedTurn turn(meter_.budget(), method);
        return count();
    }

    /// By the first kernel that can handle the problem.
    BigCount countAll(const Problem& problem) {
        if (findObstacle(problem, meter_))
            return 0;
        matrix_.reset();
        if (TransferMatrix::handles(problem))
            return timed("transfer matrix",
                         [&] { return matrix_.emplace(problem, meter_).count(onProgress_); });
        const auto count = timed("memoised sweep", [&] {
            return countByMemoisedSweeps(problem, keeping(problem), meter_, onProgress_);
        });
        return count ? *count
                     : timed("frontier DP", [&] { return countFixedBy({}, problem, meter_, onProgress_); });
    }

    BigCount fixedBy(const Symmetry& symmetry, const Problem& problem) {
        const auto count = matrix_ ? timed("transfer matrix", [&] { return matrix_->countFixedBy(symmetry); })
                                   : std::nullopt;
        return count ? *count : timed("frontier DP on orbits", [&] {
            return countFixedBy(symmetry, problem, meter_, [](double) {});
        });
    }

    /// For the problem that was counted last.
    BigCount classesOf(const Problem& problem, const BigCount& total, const std::vector<Symmetry>& group) {
        BigCount fixed = total;
        for (const Symmetry& symmetry : group)
            if (total > 0 && !symmetry.isIdentity() && loneKindsCanKeepTo(symmetry, problem))
                fixed += fixedBy(symmetry, problem);
        return fixed / group.size();
    }

    /// A piece of which there is exactly one must be its own image, unless that is of another kind.
    static bool loneKindsCanKeepTo(const Symmetry& symmetry, const Problem& problem) {
        return std::ranges::none_of(problem.kinds, [&](const Stock& stock) {
            return stock.least == 1 && stock.most == 1 && symmetry.keeps(stock) &&
                   std::ranges::none_of(stock.poses, [&](const Cells& pose) {
                       return normalised(symmetry(pose)) == normalised(pose);
                   });
        });
    }

    BigCount countByListing() {
        BigCount classes;
        listSolutions(puzzle_, Which::Distinct, meter_, [&](const Pieces&) { return ++classes > 0; });
        return classes;
    }

    const Puzzle& puzzle_;
    Problem problem_;
    std::vector<Symmetry> symmetries_;
    Meter meter_;
    OnShare onProgress_;
    std::optional<TransferMatrix> matrix_;
};

} // namespace

TilingCount countTilings(const Puzzle& puzzle, Which which, const Budget& budget, const OnShare& onProgress) {
    if (findFault(puzzle, puzzle.pins, Coverage::Partial))
        return {Status::Impossible, "0"};
    try {
        TilingCounter counter(puzzle, budget, onProgress);
        const BigCount total = which == Which::All ? counter.all() : counter.distinct();
        return {total > 0 ? Status::Optimal : Status::Impossible, total.str()};
    } catch (const Halt& halt) {
        return {.limit = halt.limit, .message = whyUncounted(halt.limit, budget.memoryBytes)};
    }
}

std::optional<Limit> listTilings(const Puzzle& puzzle, Which which, const Budget& budget,
                                 const Visitor& visit) {
    Meter meter(budget);
    try {
        if (!findFault(puzzle, puzzle.pins, Coverage::Partial))
            listSolutions(puzzle, which, meter, visit);
    } catch (const Halt& halt) {
        return halt.limit;
    }
    return std::nullopt;
}

} // namespace triptych::tiling
