#include "core/tiling/sets/count.h"

#include "core/tiling/sets/checker.h"
#include "core/tiling/sets/search/cover_search.h"
#include "core/tiling/sets/search/obstacles.h"
#include "core/tiling/sets/search/sweep_walker.h"
#include "core/tiling/sets/search/swept_count.h"

namespace triptych::tiling::sets {
namespace {

using OnShare = std::function<void(double)>;

/// The puzzle that the pins leave, as one without any.
SetPuzzle withoutPins(const SetPuzzle& puzzle) {
    SetPuzzle rest{boardWithout(puzzle.board, puzzle.pins), puzzle.set};
    for (const Tile& pin : puzzle.pins) {
        PieceKind& kind = rest.set.kinds[pin.kind];
        kind.least = std::max(0, kind.least - 1);
        kind.most -= int{kind.most != anyNumber};
    }
    return rest;
}

std::vector<Symmetry> turnsAmong(std::vector<Symmetry> symmetries) {
    std::erase_if(symmetries, std::mem_fn(&Symmetry::isReflection));
    return symmetries;
}

class SetCounter {
public:
    SetCounter(const SetPuzzle& puzzle, const Budget& budget, OnShare onProgress)
        : rest_(withoutPins(puzzle)), symmetries_(symmetriesOf(puzzle.board, puzzle.pins)), meter_(budget),
          onProgress_(onProgress ? std::move(onProgress) : [](double) {}) {}

    BigCount all() { return fixedBy({symmetries_.front()}, rest_.set); }

    /// By Burnside's lemma, the classes under a group number the mean of the tilings that its members fix.
    /// Turns keep every tiling one. A reflection joins two classes only among the tilings whose mirror images
    /// are tilings too, so for those alone the whole group takes the place of the turns.
    BigCount distinct() {
        const PieceSet outlines = mergedByShape(rest_.set);
        const std::vector<Symmetry> turns = turnsAmong(symmetries_);
        if (isOwnMirrorImage(outlines))
            return fixedBy(symmetries_, outlines) / symmetries_.size();
        BigCount classes = fixedBy(turns, outlines) / turns.size();
        if (const auto both = mirrorable(outlines); both && turns.size() < symmetries_.size())
            classes -=
                fixedBy(turns, *both) / turns.size() - fixedBy(symmetries_, *both) / symmetries_.size();
        return classes;
    }

private:
    /// Summed over symmetries, of which the first is the identity.
    BigCount fixedBy(const std::vector<Symmetry>& group, const PieceSet& set) {
        const Problem problem({rest_.board, set});
        if (findObstacle(problem, meter_))
            return 0;
        const auto swept = countBySweeps(
            problem, isOwnMirrorImage(set) ? symmetries_ : turnsAmong(symmetries_), meter_, onProgress_);
        BigCount sum = swept ? *swept : countFixedBy(group.front(), problem, meter_, onProgress_);
        for (std::size_t index = 1; index < group.size() && sum > 0; ++index)
            if (loneKindsCanKeepTo(group[index], problem))
                sum += countFixedBy(group[index], problem, meter_, [](double) {});
        return sum;
    }

    /// A piece of which there is exactly one must be its own image, unless a reflection makes it another
    /// kind.
    bool loneKindsCanKeepTo(const Symmetry& symmetry, const Problem& problem) const {
        return std::ranges::none_of(problem.kinds, [&](const Stock& stock) {
            return stock.least == 1 && stock.most == 1 && (rest_.set.flips || !symmetry.isReflection()) &&
                   std::ranges::none_of(stock.poses, [&](const Shape& pose) {
                       return normalised(symmetry(pose)) == normalised(pose);
                   });
        });
    }

    SetPuzzle rest_;
    std::vector<Symmetry> symmetries_;
    Meter meter_;
    OnShare onProgress_;
};

/// Picks from each class of tilings by outline the least, and deals the kinds out to its pieces.
class Representatives {
public:
    explicit Representatives(const SetPuzzle& puzzle)
        : set_(withoutPins(puzzle).set), outlines_(mergedByShape(set_)), mirrorable_(mirrorable(outlines_)),
          symmetries_(symmetriesOf(puzzle.board, puzzle.pins)), namesakes_(outlines_.kinds.size()) {
        for (int kind = 0; kind < set_.size(); ++kind) {
            const auto merged = std::ranges::find(
                outlines_.kinds, posesOf(set_.kinds[kind].shape, set_.flips).front(), &PieceKind::shape);
            namesakes_[merged - outlines_.kinds.begin()].push_back(kind);
        }
    }

    const PieceSet& outlines() const { return outlines_; }

    bool isLeast(const Tiles& tiles) const {
        const auto imageUnder = [&](const Symmetry& symmetry) {
            std::vector<Shape> image;
            for (const Tile& tile : tiles)
                image.push_back(symmetry(tile.cells));
            std::ranges::sort(image);
            return image;
        };
        const bool reflects =
            mirrorable_ && std::ranges::equal(countsOf(tiles, outlines_), mirrorable_->kinds,
                                              [](int count, const PieceKind& kind) {
                                                  return kind.least <= count && count <= kind.most;
                                              });
        const std::vector<Shape> own = imageUnder(symmetries_.front());
        return std::ranges::none_of(symmetries_, [&](const Symmetry& symmetry) {
            return (reflects || !symmetry.isReflection()) && imageUnder(symmetry) < own;
        });
    }

    void deal(Tiles& tiles) const {
        std::vector<int> dealt(set_.kinds.size());
        for (Tile& tile : tiles) {
            const std::vector<int>& kinds = namesakes_[tile.kind];
            const auto owed =
                std::ranges::find_if(kinds, [&](int kind) { return dealt[kind] < set_.kinds[kind].least; });
            tile.kind = owed != kinds.end() ? *owed : *std::ranges::find_if(kinds, [&](int kind) {
                return dealt[kind] < set_.kinds[kind].most;
            });
            ++dealt[tile.kind];
        }
    }

private:
    PieceSet set_;
    PieceSet outlines_;
    std::optional<PieceSet> mirrorable_;
    std::vector<Symmetry> symmetries_;
    /// For each outline, the kinds that have it.
    std::vector<std::vector<int>> namesakes_;
};

void visitAll(const Problem& problem, Meter& meter, const Visitor& visit) {
    if (findObstacle(problem, meter))
        return;
    if (const auto sweep = WindowSweep::of(problem))
        SweepWalker(meter, meter.budget().memoryBytes).list(*sweep, CoverSearch::Terms().work, visit);
    else if (problem.area <= CoverSearch::maxCells)
        CoverSearch(problem.kinds, problem.cellsInSweepOrder(), meter).run({}, nullptr, visit);
    else
        throw Halt{Limit::Size};
}

} // namespace

CountOutcome countTilings(const SetPuzzle& puzzle, Which which, const Budget& budget,
                          const OnShare& onProgress) {
    if (findFault(puzzle, puzzle.pins, Coverage::Partial))
        return {{Status::Impossible, "0"}};
    try {
        SetCounter counter(puzzle, budget, onProgress);
        const BigCount total = which == Which::All ? counter.all() : counter.distinct();
        return {{total > 0 ? Status::Optimal : Status::Impossible, total.str()}};
    } catch (const Halt& halt) {
        return {{.message = std::string(sentenceOf(halt.limit))}, halt.limit};
    }
}

std::optional<Limit> listTilings(const SetPuzzle& puzzle, Which which, const Budget& budget,
                                 const Visitor& visit) {
    if (findFault(puzzle, puzzle.pins, Coverage::Partial))
        return std::nullopt;
    SetPuzzle rest = withoutPins(puzzle);
    std::optional<Representatives> classes;
    if (which == Which::Distinct)
        rest.set = classes.emplace(puzzle).outlines();
    Meter meter(budget);
    try {
        visitAll(Problem(rest), meter, [&](Tiles tiles) {
            meter.poll();
            if (classes && !classes->isLeast(tiles))
                return true;
            if (classes)
                classes->deal(tiles);
            tiles.insert(tiles.end(), puzzle.pins.begin(), puzzle.pins.end());
            verify(puzzle, tiles, Coverage::Whole);
            return visit(inReadingOrder(std::move(tiles)));
        });
    } catch (const Halt& halt) {
        return halt.limit;
    }
    return std::nullopt;
}

} // namespace triptych::tiling::sets
