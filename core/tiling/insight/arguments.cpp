#include "core/tiling/insight/arguments.h"

#include "core/tiling/search/obstacles.h"
#include "core/tiling/search/tetromino/model/layout.h"

namespace triptych::tiling {
namespace {

class Forcer {
public:
    /// With `looksAhead`, a piece that strands a neighbouring cell does not count as a way to cover one.
    Forcer(const Problem& problem, bool looksAhead, const Budget& budget)
        : looksAhead_(looksAhead), field_(problem), layout_(field_), meter_(budget) {}

    ForcedChain run() && {
        try {
            if (const auto trouble = force())
                trim(*trouble);
        } catch (const Halt&) {
            chain_.contradiction.reset();
        }
        return std::move(chain_);
    }

private:
    /// The placements over a cell that have room: how many strand a neighbour, how many do not, and one of
    /// these.
    struct Choice {
        int stranding = 0;
        int sound = 0;
        Placement placement;
    };

    bool isBare(int cell) const { return field_.isOpen(cell) && !layout_.at(cell); }

    Choice choiceAt(int cell) {
        Choice choice;
        field_.forEachOver(cell, [&](Placement placement) {
            if (choice.sound > 1 || !layout_.hasRoomFor(placement))
                return;
            meter_.spend(200);
            layout_.lay(placement);
            const bool strands = looksAhead_ && layout_.strandsNeighbour(placement);
            layout_.lift(placement);
            ++(strands ? choice.stranding : choice.sound);
            if (!strands || choice.sound == 0)
                choice.placement = placement;
        });
        // A piece that is alone in fitting is forced whatever follows, and what follows shows better once it
        // lies.
        return choice.sound + choice.stranding == 1 ? Choice{0, 1, choice.placement} : choice;
    }

    /// The bare cells joined to `start`, if they are few and no multiple of 4.
    std::optional<Fact> oddPocketAt(int start) {
        constexpr std::size_t largestPocket = 60;
        std::vector<int> cells{start};
        for (std::size_t next = 0; next < cells.size() && cells.size() <= largestPocket; ++next)
            for (const int step : field_.steps())
                if (const int cell = cells[next] + step; isBare(cell) && std::ranges::count(cells, cell) == 0)
                    cells.push_back(cell);
        meter_.spend(50 * std::ssize(cells));
        if (cells.size() > largestPocket || cells.size() % 4 == 0)
            return std::nullopt;
        return UnfillableRegion{field_.cellsAt(cells), 4};
    }

    std::optional<Fact> troubleAt(int cell) {
        if (!isBare(cell))
            return std::nullopt;
        const Choice choice = choiceAt(cell);
        const Cell place = field_.cellAt(cell);
        if (choice.sound + choice.stranding == 0)
            return UnreachableCell{place};
        if (auto pocket = oddPocketAt(cell))
            return pocket;
        return choice.sound == 0 ? std::optional<Fact>(StrandedCell{place, {place}}) : std::nullopt;
    }

    /// Returns the cell at which a contradiction shows.
    std::optional<int> force() {
        constexpr std::size_t mostSteps = 300;
        // A stack, so that one chain is followed to its end before the next.
        std::vector<int> pending(field_.openCells().rbegin(), field_.openCells().rend());
        while (!pending.empty() && chain_.steps.size() < mostSteps) {
            const int cell = pending.back();
            pending.pop_back();
            const Choice choice = isBare(cell) ? choiceAt(cell) : Choice{.sound = 2};
            if (choice.sound == 0)
                return cell;
            if (choice.sound > 1)
                continue;
            layout_.lay(choice.placement);
            chain_.steps.push_back({field_.cellAt(cell), field_.pieceOf(choice.placement), choice.stranding});
            const std::vector<int> near = flood_.around(cell, 60);
            pending.insert(pending.end(), near.rbegin(), near.rend());
            for (const int covered : field_.cellsOf(choice.placement))
                for (const int step : field_.steps())
                    if (isBare(covered + step) && oddPocketAt(covered + step))
                        return covered + step;
        }
        return std::nullopt;
    }

    /// Lays the steps on the bare board, and returns what is then wrong at `trouble` if each was forced.
    std::optional<Fact> replay(std::vector<ForcedPiece>& steps, int trouble) {
        for (const ForcedPiece& step : chain_.steps)
            layout_.clear(field_.cellsOf(field_.placementOf(step.piece)));
        for (ForcedPiece& step : steps) {
            const Choice choice = choiceAt(field_.numberOf(step.cell));
            if (choice.sound != 1 || field_.pieceOf(choice.placement) != step.piece)
                return std::nullopt;
            step.stranding = choice.stranding;
            layout_.lay(choice.placement);
        }
        return troubleAt(trouble);
    }

    void trim(int trouble) {
        chain_.contradiction = troubleAt(trouble);
        for (auto index = std::ssize(chain_.steps); index-- > 0;) {
            std::vector<ForcedPiece> fewer = chain_.steps;
            fewer.erase(fewer.begin() + index);
            if (auto contradiction = replay(fewer, trouble))
                chain_ = {std::move(fewer), std::move(contradiction)};
        }
    }

    bool looksAhead_;
    Field field_;
    Layout layout_;
    Flood flood_{field_};
    Meter meter_;
    ForcedChain chain_;
};

} // namespace

std::vector<SealedRegion> sealedRegionsOf(const Puzzle& puzzle) {
    const Problem problem(puzzle);
    const Budget unlimited;
    Meter meter(unlimited);
    const std::vector<bool> areas = reachableAreas(problem, meter);
    std::vector<SealedRegion> regions;
    for (const Cells& cells : problem.board.regions()) {
        const auto area = static_cast<int>(cells.size());
        regions.push_back({cells, (area + surplusOf(cells)) / 2, (area - surplusOf(cells)) / 2, areas[area]});
    }
    return regions;
}

ForcedChain forcedPieces(const Puzzle& puzzle, const Budget& budget) {
    // Without looking ahead, each step can be checked at a glance.
    const Problem problem(puzzle);
    ForcedChain plain = Forcer(problem, false, budget).run();
    return plain.contradiction ? plain : Forcer(problem, true, budget).run();
}

} // namespace triptych::tiling
