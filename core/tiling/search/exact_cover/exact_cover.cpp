#include "core/tiling/search/exact_cover/exact_cover.h"

#include <utility>

namespace triptych::tiling {
namespace {

/// Shapes with long outlines and many corners are hard to place late.
int awkwardnessOf(const Cells& shape) {
    const Piece piece{0, shape};
    int score = 0;
    for (const Cell cell : shape) {
        for (const Cell side : sides) {
            const Cell along{side.y, -side.x};
            if (!piece.covers(cell + side))
                score += piece.covers(cell + along) && piece.covers(cell + along + side) ? 16 : 8;
        }
    }
    return score;
}

} // namespace

ExactCover::ExactCover(const std::vector<Stock>& stock, Cells cells, Meter& meter)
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
        for (const Cells& pose : stock[kind].poses) {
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
                placements_.push_back(
                    {kind, begin, static_cast<int>(members_.size()), static_cast<int>(placements_.size())});
                isBanned_.push_back(0);
            }
        }
        memory_.grow(3 * (placements_.size() - before) *
                     (sizeof(Placement) + sizeof(std::uint16_t) * stock[kind].size));
    }
}

Work ExactCover::descent() const {
    const auto members = static_cast<Work>(members_.size());
    return (members + open_) * (1 + open_ * std::ssize(placements_) / (members + 1));
}

Decision ExactCover::run(const Terms& terms, Random* random, const Visitor& visit) {
    terms_ = terms;
    deadline_ = meter_.spent() + terms.work;
    random_ = random;
    visit_ = &visit;
    fewestOpen_ = open_;
    usedAtFurthest_ = used_;
    const Step end = search();
    if (end != Step::GiveUp)
        return end == Step::Stop ? Decision::Found : Decision::Refuted;
    for (std::size_t kind = 0; kind < stock_.size(); ++kind)
        awkwardness_[kind] += int{usedAtFurthest_[kind] < stock_[kind].least};
    return Decision::Undecided;
}

int ExactCover::keepPossible(int live) {
    std::ranges::fill(waysOver_, 0);
    std::ranges::fill(waysOf_, 0);
    const std::uint16_t* members = members_.data();
    const std::uint8_t* isCovered = isCovered_.data();
    int kept = 0;
    Work work = 50 + std::ssize(cells_) + 4 * std::ssize(stock_);
    for (int index = 0; index < live; ++index) {
        const Placement placement = placements_[index];
        int clashes = int{used_[placement.kind] == stock_[placement.kind].most} | isBanned_[placement.number];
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

bool ExactCover::canStillFinish(int gaps) const {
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

ExactCover::Step ExactCover::search() {
    Step step = enter(static_cast<int>(placements_.size()), terms_.gaps);
    while (!path_.empty()) {
        Node& node = path_.back();
        takeBack(node);
        if (step == Step::GoOn && node.next < choices_.size()) {
            node.tried = Tried::Placement;
            lay(laid_.emplace_back(choices_[node.next++].second), 1);
            step = enter(node.live, node.gaps);
        } else if (step == Step::GoOn && std::exchange(node.mayLeaveBare, false)) {
            node.tried = Tried::Gap;
            cover(node.cell, 1);
            step = enter(node.live, node.gaps - 1);
        } else {
            for (std::size_t choice = node.first; node.cell < 0 && choice < node.next; ++choice)
                isBanned_[choices_[choice].second.number] = 0;
            choices_.resize(node.first);
            path_.pop_back();
        }
    }
    return step;
}

void ExactCover::takeBack(Node& node) {
    const Tried tried = std::exchange(node.tried, Tried::Nothing);
    if (tried == Tried::Gap)
        cover(node.cell, -1);
    if (tried != Tried::Placement)
        return;
    lay(laid_.back(), -1);
    isBanned_[laid_.back().number] = std::uint8_t{node.cell < 0};
    laid_.pop_back();
}

/// Adds a node to the path, unless the position is a dead end or a whole layout.
ExactCover::Step ExactCover::enter(int live, int gaps) {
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
        return (*visit_)(laidPieces()) ? Step::GoOn : Step::Stop;
    if (open_ < fewestOpen_) {
        fewestOpen_ = open_;
        usedAtFurthest_ = used_;
    }
    if (meter_.spent() > deadline_)
        return Step::GiveUp;

    Node node{live, gaps, tightest, choices_.size(), choices_.size(), stranded < gaps};
    if (const int kind = kindToBranchOn(tightest); kind >= 0) {
        node.cell = -1;
        node.mayLeaveBare = false;
        listChoices(waysOf_[kind], [&](const Placement& placement) { return placement.kind == kind; });
    } else {
        listChoices(waysOver_[tightest], [&](const Placement& placement) {
            const auto end = members_.begin() + placement.end;
            return std::find(members_.begin() + placement.begin, end, tightest) != end;
        });
    }
    path_.push_back(node);
    return Step::GoOn;
}

/// The owed kind with the fewest placements, if that is the better branch; else -1. A cell that a single cell
/// can cover is a poor one while there are many of those, since it tells little.
int ExactCover::kindToBranchOn(int tightest) const {
    int best = -1;
    int fewest = waysOver_[tightest];
    for (int kind = 0; terms_.branchesOnPieces && kind < std::ssize(stock_); ++kind)
        if (stock_[kind].size == 1)
            fewest = std::min(fewest * (1 + stock_[kind].most - used_[kind]), maxCells * 8);
    for (int kind = 0; terms_.branchesOnPieces && kind < std::ssize(stock_); ++kind) {
        if (used_[kind] < stock_[kind].least && waysOf_[kind] < fewest) {
            best = kind;
            fewest = waysOf_[kind];
        }
    }
    return best;
}

template <typename IsChoice>
void ExactCover::listChoices(int count, const IsChoice& isChoice) {
    const auto first = std::ssize(choices_);
    for (int index = 0; count > 0; ++index) {
        const Placement& placement = placements_[index];
        if (!isChoice(placement))
            continue;
        --count;
        // Kinds in plenty need no hurry, and look better mixed.
        const bool isOwed = used_[placement.kind] < stock_[placement.kind].least;
        const int urgency = isOwed ? awkwardness_[placement.kind] : 0;
        choices_.emplace_back(random_ ? -urgency - random_->below(tuning::awkwardnessNoise) : 0, placement);
    }
    std::sort(choices_.begin() + first, choices_.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, a.second.number) < std::pair(b.first, b.second.number);
    });
}

void ExactCover::lay(const Placement& placement, int sign) {
    used_[placement.kind] += sign;
    for (int member = placement.begin; member < placement.end; ++member)
        cover(members_[member], sign);
}

void ExactCover::cover(int cell, int sign) {
    isCovered_[cell] = sign > 0 ? 1 : 0;
    open_ -= sign;
    surplus_ -= (cells_[cell].x + cells_[cell].y) % 2 == 0 ? sign : -sign;
}

Pieces ExactCover::laidPieces() const {
    Pieces pieces;
    for (const Placement& placement : laid_) {
        Piece& piece = pieces.emplace_back(Piece{placement.kind});
        for (int member = placement.begin; member < placement.end; ++member)
            piece.cells.push_back(cells_[members_[member]]);
    }
    return pieces;
}

} // namespace triptych::tiling
