#include "core/tiling/sets/search/cover_search.h"

namespace triptych::tiling::sets {
namespace {

constexpr int awkwardnessNoise = 24;

/// Shapes with long outlines and many corners are hard to place late.
int awkwardnessOf(const Shape& shape) {
    const Tile tile{0, shape};
    int score = 0;
    for (const Cell cell : shape) {
        for (const Cell side : sides) {
            const Cell along{side.y, -side.x};
            if (!tile.covers(cell + side))
                score += tile.covers(cell + along) && tile.covers(cell + along + side) ? 16 : 8;
        }
    }
    return score;
}

} // namespace

CoverSearch::CoverSearch(const std::vector<Stock>& stock, Shape cells, Meter& meter)
    : stock_(stock), cells_(std::move(cells)), meter_(meter), memory_(meter, 0), awkwardness_(stock.size()),
      isCovered_(cells_.size()), used_(stock.size()), waysOver_(cells_.size()), waysOf_(stock.size()),
      open_(static_cast<int>(cells_.size())), surplus_(surplusOf(cells_)) {
    if (cells_.empty())
        return;
    const Cell corner{std::ranges::min(cells_).x, std::ranges::min(cells_, readsBefore).y};
    Grid<int> numbers(extentOf(normalised(cells_)), -1);
    for (int number = 0; const Cell cell : cells_)
        numbers[cell - corner] = number++;
    for (int kind = 0; kind < std::ssize(stock); ++kind) {
        if (stock[kind].most == 0)
            continue;
        awkwardness_[kind] = awkwardnessOf(stock[kind].poses.front());
        const std::size_t before = placements_.size();
        for (const Shape& pose : stock[kind].poses) {
            meter.spend(Work{open_} * stock[kind].size);
            for (const Cell first : cells_) {
                const Cell origin = first - corner;
                if (!std::ranges::all_of(pose, [&](Cell cell) {
                        return numbers.contains(origin + cell) && numbers[origin + cell] >= 0;
                    }))
                    continue;
                const auto begin = static_cast<int>(members_.size());
                for (const Cell cell : pose)
                    members_.push_back(static_cast<std::uint16_t>(numbers[origin + cell]));
                placements_.push_back({kind, begin, static_cast<int>(members_.size())});
            }
        }
        memory_.grow(3 * (placements_.size() - before) *
                     (sizeof(Placement) + sizeof(std::uint16_t) * stock[kind].size));
    }
}

Work CoverSearch::descent() const {
    const auto members = static_cast<Work>(members_.size());
    return (members + open_) * (1 + open_ * std::ssize(placements_) / (members + 1));
}

Decision CoverSearch::run(const Terms& terms, Random* random, const Visitor& visit) {
    terms_ = terms;
    deadline_ = meter_.spent() + terms.work;
    random_ = random;
    visit_ = &visit;
    fewestOpen_ = open_;
    usedAtFurthest_ = used_;
    const Step end = search(static_cast<int>(placements_.size()), terms.gaps);
    if (end != Step::GiveUp)
        return end == Step::Stop ? Decision::Found : Decision::Refuted;
    for (std::size_t kind = 0; kind < stock_.size(); ++kind)
        awkwardness_[kind] += int{usedAtFurthest_[kind] < stock_[kind].least};
    return Decision::Undecided;
}

int CoverSearch::keepPossible(int live) {
    std::ranges::fill(waysOver_, 0);
    std::ranges::fill(waysOf_, 0);
    const std::uint16_t* members = members_.data();
    const std::uint8_t* isCovered = isCovered_.data();
    int kept = 0;
    Work work = 50 + std::ssize(cells_) + 4 * std::ssize(stock_);
    for (int index = 0; index < live; ++index) {
        const Placement placement = placements_[index];
        int clashes = int{used_[placement.kind] == stock_[placement.kind].most};
        for (int member = placement.begin; member < placement.end; ++member)
            clashes |= isCovered[members[member]];
        placements_[index] = placements_[kept];
        placements_[kept] = placement;
        kept += 1 - clashes;
        work += placement.end - placement.begin;
    }
    for (int index = 0; index < kept; ++index) {
        const Placement placement = placements_[index];
        ++waysOf_[placement.kind];
        for (int member = placement.begin; member < placement.end; ++member)
            ++waysOver_[members[member]];
    }
    meter_.spend(work);
    return kept;
}

bool CoverSearch::canStillFinish(int gaps) const {
    long long owed = 0;
    long long supply = 0;
    long long reach = 0;
    const int room = terms_.roomElsewhere + terms_.gaps - gaps;
    for (std::size_t kind = 0; kind < stock_.size(); ++kind) {
        const Stock& stock = stock_[kind];
        const long long missing = std::max(0, stock.least - used_[kind]);
        const long long left = std::min(stock.most - used_[kind], waysOf_[kind]);
        if (missing > left && room + gaps == 0)
            return false;
        owed += missing * stock.size;
        supply += left * stock.size;
        reach += left * stock.surplus;
    }
    return owed <= open_ + room && supply + gaps >= open_ && reach + gaps >= std::abs(surplus_);
}

CoverSearch::Step CoverSearch::search(int live, int gaps) {
    live = keepPossible(live);
    if (!canStillFinish(gaps))
        return Step::GoOn;
    int tightest = -1;
    int stranded = 0;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        if (isCovered_[cell] != 0)
            continue;
        if (waysOver_[cell] == 0)
            ++stranded;
        else if (tightest < 0 || waysOver_[cell] < waysOver_[tightest])
            tightest = cell;
    }
    if (stranded > gaps)
        return Step::GoOn;
    if (tightest < 0)
        return (*visit_)(laidTiles()) ? Step::GoOn : Step::Stop;
    if (open_ < fewestOpen_) {
        fewestOpen_ = open_;
        usedAtFurthest_ = used_;
    }
    if (meter_.spent() > deadline_)
        return Step::GiveUp;
    Step step = branch(tightest, live, gaps);
    if (step == Step::GoOn && stranded < gaps) {
        cover(tightest, 1);
        step = search(live, gaps - 1);
        cover(tightest, -1);
    }
    return step;
}

CoverSearch::Step CoverSearch::branch(int cell, int live, int gaps) {
    const std::size_t first = choices_.size();
    for (int index = 0, left = waysOver_[cell]; left > 0; ++index) {
        const Placement& placement = placements_[index];
        const auto end = members_.begin() + placement.end;
        if (std::find(members_.begin() + placement.begin, end, cell) == end)
            continue;
        --left;
        // Kinds in plenty need no hurry, and look better mixed.
        const bool isOwed = used_[placement.kind] < stock_[placement.kind].least;
        const int urgency = isOwed ? awkwardness_[placement.kind] : 0;
        choices_.emplace_back(random_ ? -urgency - random_->below(awkwardnessNoise) : 0, placement);
    }
    const std::size_t last = choices_.size();
    std::sort(choices_.begin() + static_cast<std::ptrdiff_t>(first), choices_.end(),
              [](const auto& a, const auto& b) {
                  return std::pair(a.first, a.second.begin) < std::pair(b.first, b.second.begin);
              });
    Step step = Step::GoOn;
    for (std::size_t choice = first; choice < last && step == Step::GoOn; ++choice) {
        const Placement placement = laid_.emplace_back(choices_[choice].second);
        lay(placement, 1);
        step = search(live, gaps);
        lay(placement, -1);
        laid_.pop_back();
    }
    choices_.resize(first);
    return step;
}

void CoverSearch::lay(const Placement& placement, int sign) {
    used_[placement.kind] += sign;
    for (int member = placement.begin; member < placement.end; ++member)
        cover(members_[member], sign);
}

void CoverSearch::cover(int cell, int sign) {
    isCovered_[cell] = sign > 0 ? 1 : 0;
    open_ -= sign;
    surplus_ -= (cells_[cell].x + cells_[cell].y) % 2 == 0 ? sign : -sign;
}

Tiles CoverSearch::laidTiles() const {
    Tiles tiles;
    for (const Placement& placement : laid_) {
        Tile& tile = tiles.emplace_back(Tile{placement.kind});
        for (int member = placement.begin; member < placement.end; ++member)
            tile.cells.push_back(cells_[members_[member]]);
    }
    return tiles;
}

} // namespace triptych::tiling::sets
