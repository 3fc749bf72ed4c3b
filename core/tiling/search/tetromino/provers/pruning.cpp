#include "core/tiling/search/tetromino/provers/pruning.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

/// A placement beside cell 0, and the placements over that cell which it leaves room for.
struct Bystander {
    Placement placement;
    Covering spared;
};

std::vector<Bystander> bystandersIn(const Field& field) {
    const int reach = 4 * field.steps()[1];
    std::vector<std::optional<Covering>> blockedBy(2 * reach + 1);
    std::vector<Bystander> bystanders;
    const auto add = [&](Placement placement) {
        Covering spared{~0U, ~0U, ~0U, ~0U};
        for (const int cell : field.cellsOf(placement)) {
            if (cell == 0)
                return;
            auto& blocked = blockedBy[cell + reach];
            if (!blocked)
                blocked = field.alsoCovering(cell);
            for (int nth = 0; nth < 4; ++nth)
                spared[nth] &= ~(*blocked)[nth];
        }
        bystanders.push_back({placement, spared});
    };
    for (int shape = 0; shape < shapeCount; ++shape)
        for (const int offset : field.cellsOf({0, shape}))
            for (const int step : field.steps())
                add({step - offset, shape});
    return bystanders;
}

class Pruner {
public:
    Pruner(Field& field, Meter& meter)
        : field_(field), meter_(meter), bystanders_(bystandersIn(field)), queue_(field.openCells()),
          isQueued_(field.extent(), true) {}

    std::optional<int> run() {

        for (int pass = 0; !queue_.empty(); ++pass) {
            if (const auto stranded = removeStranders())
                return stranded;
            if (pass < tuning::doorPasses)
                guardDoors();
        }
        return std::nullopt;
    }

private:
    void remove(Placement placement) {
        field_.remove(placement);
        for (const int cell : field_.cellsOf(placement)) {
            if (!isQueued_[cell])
                queue_.push_back(cell);
            isQueued_[cell] = true;
        }
    }

    std::optional<int> removeStranders() {
        while (!queue_.empty()) {
            for (const int cell : std::exchange(queue_, {})) {
                meter_.spend(100);
                isQueued_[cell] = false;
                if (!field_.isCoverable(cell))
                    return cell;
                const Covering covering = field_.coveringOf(cell);
                for (const auto& [beside, spared] : bystanders_)
                    if (const Placement placement{cell + beside.anchor, beside.shape};
                        !intersect(covering, spared) && field_.isAlive(placement))
                        remove(placement);
            }
        }
        return std::nullopt;
    }

    /// A door is a cell without which its region falls apart; Tarjan's depth-first search finds them all.
    void guardDoors() {
        entered_.assign(field_.extent(), 0);
        clock_ = 1;
        for (const int root : field_.openCells())
            if (entered_[root] == 0)
                guardDoorsFrom(root);
    }

    void guardDoorsFrom(int root) {
        struct Visit {
            int cell;
            int earliestReached;
            int side = 0;
        };
        std::vector<Visit> path{{root, entered_[root] = clock_++}};
        std::vector<Placement> doomed;
        while (!path.empty()) {
            meter_.spend(2);
            if (Visit& visit = path.back(); visit.side < 4) {
                const int next = visit.cell + field_.steps()[visit.side];
                if (!field_.isLinked(visit.cell, visit.side++))
                    continue;
                if (entered_[next] == 0)
                    path.push_back({next, entered_[next] = clock_++});
                else
                    visit.earliestReached = std::min(visit.earliestReached, entered_[next]);
                continue;
            }
            const Visit child = path.back();
            path.pop_back();
            if (path.empty())
                break;
            path.back().earliestReached = std::min(path.back().earliestReached, child.earliestReached);
            if (child.earliestReached >= entered_[path.back().cell])
                listMiscounts(path.back().cell, entered_[child.cell], doomed);
        }
        for (const Placement placement : doomed)
            remove(placement);
    }

    /// Behind `door` lie the cells entered since `first`. The piece in the door must leave a multiple of 4.
    void listMiscounts(int door, int first, std::vector<Placement>& doomed) const {
        field_.forEachOver(door, [&](Placement placement) {
            const auto taken = std::ranges::count_if(field_.cellsOf(placement),
                                                     [&](int cell) { return entered_[cell] >= first; });
            if ((clock_ - first - taken) % 4 != 0)
                doomed.push_back(placement);
        });
    }

    Field& field_;
    Meter& meter_;
    std::vector<Bystander> bystanders_;
    std::vector<int> queue_;
    std::vector<bool> isQueued_;
    std::vector<int> entered_;
    int clock_ = 1;
};

} // namespace

std::optional<int> prune(Field& field, Meter& meter) {
    return Pruner(field, meter).run();
}

} // namespace triptych::tiling
