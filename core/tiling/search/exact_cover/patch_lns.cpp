#include "core/tiling/search/exact_cover/patch_lns.h"

#include "core/tiling/search/exact_cover/exact_cover.h"

#include <queue>

#include <set>
#include <utility>

namespace triptych::tiling {
namespace {

int squaredDistance(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

} // namespace

PatchLns::PatchLns(const Problem& problem, const Pieces& familiar, Random& random, Meter& meter)
    : problem_(problem), random_(random), meter_(meter), stock_(problem.kinds), owed_(problem.leastArea()),
      slots_(problem.board.size().area()), slotAt_(problem.board.size(), bare),
      gaps_(problem.board.freeCells()), placeInGaps_(problem.board.size()) {
    for (int place = 0; const Cell gap : gaps_)
        placeInGaps_[gap] = place++;
    for (const Stock& stock : stock_)
        typicalSize_ = std::max(typicalSize_, stock.most > 0 ? stock.size : 1);
    for (const Piece& piece : familiar)
        if (problem.allows(piece) && canLay(piece.kind, piece.cells, {}))
            lay(piece);
    // What is familiar is better mended by a search than clogged by the first piece that fits.
    isFilled_ = 2 * gaps() < problem.area;
}

bool PatchLns::canLay(int kind, const Cells& cells, Cell offset) const {
    const Stock& stock = stock_[kind];
    return stock.most > 0 && (stock.least > 0 || owed_ + stock.size <= gaps()) &&
           std::ranges::all_of(cells, [&](Cell cell) {
               return problem_.board.isFree(cell + offset) && slotAt_[cell + offset] == bare;
           });
}

void PatchLns::lay(Piece piece) {
    Stock& stock = stock_[piece.kind];
    owed_ -= stock.least-- > 0 ? stock.size : 0;
    --stock.most;
    const int slot = slotAt_.size().indexOf(piece.cells.front());
    for (const Cell cell : piece.cells) {
        slotAt_[cell] = slot;
        gaps_[placeInGaps_[cell]] = gaps_.back();
        placeInGaps_[gaps_.back()] = placeInGaps_[cell];
        gaps_.pop_back();
    }
    slots_[slot] = std::move(piece);
}

void PatchLns::lift(int slot) {
    const Piece piece = std::exchange(slots_[slot], {});
    Stock& stock = stock_[piece.kind];
    owed_ += ++stock.least > 0 ? stock.size : 0;
    ++stock.most;
    for (const Cell cell : piece.cells) {
        slotAt_[cell] = bare;
        placeInGaps_[cell] = gaps();
        gaps_.push_back(cell);
    }
}

/// Lays over each bare cell in turn the piece that lies most snugly.
void PatchLns::fillGreedily() {
    for (const Cell first : problem_.board.freeCells()) {
        std::pair<int, const Cells*> best{};
        int bestScore = -1;
        for (int kind = 0; kind < problem_.kindCount() && slotAt_[first] == bare; ++kind) {
            meter_.spend(Work{20} * stock_[kind].size);
            for (const Cells& pose : stock_[kind].poses) {
                if (!canLay(kind, pose, first))
                    continue;
                int contacts = 0;
                for (const Cell cell : pose)
                    for (const Cell side : sides)
                        contacts += int{!problem_.board.isFree(first + cell + side) ||
                                        slotAt_[first + cell + side] != bare};
                if (const int score = 8 * contacts + random_.below(8); score > bestScore) {
                    bestScore = score;
                    best = {kind, &pose};
                }
            }
        }
        if (best.second)
            lay(pieceAt(best.first, *best.second, first));
    }
}

/// The nearest other gap of a sample, which is now and then small so that no pair is tried for ever.
Cell PatchLns::gapNear(Cell gap) {
    Cell nearest = gap;
    for (int tries = std::min(2 * gaps(), 1 << random_.between(4, 11)); tries > 0; --tries) {
        const Cell other = gaps_[random_.below(gaps())];
        if (other != gap && (nearest == gap || squaredDistance(gap, other) < squaredDistance(gap, nearest)))
            nearest = other;
    }
    meter_.spend(Work{5} * std::min(gaps(), 500));
    return nearest;
}

/// Grows from one cell, by whole pieces, with a leaning towards the other.
Cells PatchLns::patchBetween(Cell from, Cell to, int area, std::vector<int>& slots) {
    const auto length = [](Cell way) { return std::abs(way.x) + std::abs(way.y); };
    const int leaning = random_.between(0, 4);
    std::priority_queue<std::pair<int, Cell>> frontier;
    std::set<Cell> taken;
    frontier.emplace(0, from);
    while (!frontier.empty() && std::ssize(taken) < area) {
        const Cell next = frontier.top().second;
        frontier.pop();
        if (taken.contains(next))
            continue;
        if (slotAt_[next] != bare)
            slots.push_back(slotAt_[next]);
        for (const Cell cell : slotAt_[next] == bare ? Cells{next} : slots_[slotAt_[next]].cells) {
            taken.insert(cell);
            for (const Cell side : sides)
                if (const Cell beside = cell + side; problem_.board.isFree(beside))
                    frontier.emplace(-4 * length(beside - from) - leaning * length(beside - to) -
                                         random_.below(6),
                                     beside);
        }
    }
    meter_.spend(Work{300} * area);
    // The search leaves its gaps late, and so near the other cell.
    Cells cells(taken.begin(), taken.end());
    std::ranges::sort(cells, std::greater(),
                      [&](Cell cell) { return std::pair(squaredDistance(cell, to), cell); });
    return cells;
}

void PatchLns::relayPatch() {
    const Cell gap = gaps_[random_.below(gaps())];
    const int pieces = random_.between(3, std::min(5 + failures_ / 4, tuning::mostPiecesInAPatch));
    std::vector<int> lifted;
    const Cells patch = patchBetween(gap, gapNear(gap), pieces * std::max(typicalSize_, 4), lifted);
    const auto gapsInside =
        static_cast<int>(std::ranges::count(patch, bare, [&](Cell cell) { return slotAt_[cell]; }));
    const int gapsOutside = gaps() - gapsInside;

    Pieces best;
    for (const int slot : lifted) {
        best.push_back(slots_[slot]);
        lift(slot);
    }
    ++failures_;
    try {
        ExactCover search(stock_, patch, meter_);
        const auto tryFor = [&](int allowed) {
            return search.run({allowed, gapsOutside, tuning::descentsOnAPatch * search.descent()}, &random_,
                              [&](const Pieces& found) {
                                  best = found;
                                  return false;
                              }) == Decision::Found;
        };
        // Failing a gain, another layout that is as good moves the gaps.
        if (tryFor(0) || (gapsInside > 1 && tryFor(gapsInside - 1)))
            failures_ = 0;
        else
            tryFor(gapsInside);
    } catch (const Halt&) {
        for (Piece& piece : best)
            lay(std::move(piece));
        throw;
    }
    for (Piece& piece : best)
        lay(std::move(piece));
}

void PatchLns::improve(int target, Work work) {
    if (!std::exchange(isFilled_, true))
        fillGreedily();
    for (const Work end = meter_.spent() + work; gaps() > target && meter_.spent() < end;)
        relayPatch();
}

Pieces PatchLns::pieces() const {
    Pieces laid;
    std::ranges::copy_if(slots_, std::back_inserter(laid),
                         [](const Piece& piece) { return !piece.cells.empty(); });
    return laid;
}

} // namespace triptych::tiling
