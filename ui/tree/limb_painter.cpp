#include "ui/tree/limb_painter.h"

#include "core/common/random.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace triptych::ui {
namespace {

constexpr double hairline = 1.2;
constexpr double faintestStroke = 0.4;
/// In smaller cells nobody could see a branch grow.
constexpr double smallestSprout = 3;

/// A stroke with blunt points for ends, which join up like round ones at a fraction of the cost.
void drawTaper(QPainter& painter, QPointF from, double fromWidth, QPointF to, double toWidth) {
    const double length = QLineF(from, to).length();
    if (length == 0)
        return;
    const QPointF along = (to - from) / (2 * length);
    const QPointF across(along.y(), -along.x());
    const std::array corners{from + across * fromWidth,
                             from + (0.6 * across - 0.8 * along) * fromWidth,
                             from - (0.6 * across + 0.8 * along) * fromWidth,
                             from - across * fromWidth,
                             to - across * toWidth,
                             to - (0.6 * across - 0.8 * along) * toWidth,
                             to + (0.6 * across + 0.8 * along) * toWidth,
                             to + across * toWidth};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

} // namespace

LimbPainter::LimbPainter(const Specimen& specimen, const Viewport& view, double time, const Style& style)
    : history_(specimen.history()), view_(view), style_(style),
      before_(specimen.skeletonAt(specimen.seasonAt(time))),
      after_(view.cell.height() < smallestSprout ? before_
                                                 : specimen.skeletonAt(specimen.seasonAt(std::ceil(time)))),
      progress_(before_ == after_ ? 1 : time - before_->season()),
      stride_(
          static_cast<int>(std::bit_floor(std::max(1U, static_cast<unsigned>(11 / view.cell.height()))))) {
    // Wood keeps about its cross-section at a fork. Close up, no limb may hide its neighbours.
    const double widest = std::max(1.7 * view.cell.height(), view.area.height() / 32);
    for (int weight = tree::Skeleton::tip; weight < std::ssize(widths_); ++weight)
        widths_[weight] =
            std::min(widest, 0.075 * view.cell.height() *
                                 std::pow(tree::Skeleton::cellsOf(static_cast<std::uint8_t>(weight)), 0.42));
}

/// All go down together, a cell at a time, so that their cache misses overlap.
std::vector<tree::BranchId> LimbPainter::jointsBelow(std::vector<tree::BranchId> branches) const {
    const tree::Branch* const all = history_.branches.data();
    std::vector<int> underWay(branches.size());
    std::iota(underWay.begin(), underWay.end(), 0);
    while (!underWay.empty()) {
        std::size_t left = 0;
        for (const int index : underWay) {
            branches[index] = all[branches[index]].parent;
            underWay[left] = index;
            left += (all[branches[index]].y & (stride_ - 1)) != 0;
        }
        underWay.resize(left);
    }
    return branches;
}

QPointF LimbPainter::pointOf(tree::BranchId branch) const {
    const tree::Branch& own = history_.branches[branch];
    const QPointF centre = view_.centreOf(flipped(own.place()));
    if (branch == 0)
        return centre + QPointF(0, 0.2 * view_.cell.height());
    if (!style_.wanders)
        return centre;
    const std::uint64_t chance = Random::mix(branch);
    const double sway = after_->weightOf(branch) > 40 ? 0.12 : 0.6;
    const QPointF wander(static_cast<double>(chance & 255) / 255 - 0.5,
                         static_cast<double>(chance >> 8 & 255) / 255 - 0.5);
    // Leaning back toward the parent rounds off the grid's corners.
    const QPointF back = view_.centreOf(flipped(own.place() - tree::neighbours[own.side])) - centre;
    return centre + 0.3 * back + wander * sway * view_.cell.width();
}

QPointF LimbPainter::tipOf(tree::BranchId branch) const {
    if (before_->weightOf(branch) != 0 || stride_ > 1)
        return pointOf(branch);
    const QPointF parent = pointOf(history_.branches[branch].parent);
    return parent + (pointOf(branch) - parent) * progress_;
}

double LimbPainter::widthOf(tree::BranchId branch) const {
    return std::lerp(widths_[before_->weightOf(branch)], widths_[after_->weightOf(branch)], progress_);
}

std::vector<tree::BranchId> LimbPainter::branchesInView() const {
    int lightest = tree::Skeleton::tip;
    while (lightest < 255 &&
           (widths_[lightest] < faintestStroke ||
            tree::Skeleton::cellsOf(static_cast<std::uint8_t>(lightest)) < style_.fewestCells))
        ++lightest;
    const tree::Census& census = history_.censuses[after_->season()];
    const QRect all(QPoint(census.left, -census.top), QPoint(census.right, 0));
    const QRect cells =
        view_.visibleCells(all).adjusted(-2 * stride_, -2 * stride_, 2 * stride_, 2 * stride_) & all;
    const std::vector<tree::Skeleton::Weight>& weights = after_->weights();
    // Both ways pick the heavy ones without a branch, which would mispredict.
    std::vector<tree::BranchId> found;
    std::size_t count = 0;
    if (cells.width() * cells.height() / stride_ < census.births / 8) {
        for (int y = (stride_ - 1 - cells.bottom()) / stride_ * stride_; y <= -cells.top(); y += stride_) {
            found.resize(count + cells.width());
            for (int x = cells.left(); x <= cells.right(); ++x) {
                const tree::Life& life = history_.plot.candidateAt({x, y}, after_->season());
                const tree::BranchId branch = found[count] = life.id * int{life.standsIn(after_->season())};
                count += int{branch != 0} & int{weights[branch] >= lightest};
            }
        }
        found.resize(count);
        return found;
    }
    constexpr int batch = 2048;
    std::array<tree::BranchId, batch> heavy{};
    for (tree::BranchId branch = 1; branch < census.births; count = 0) {
        for (const int end = std::min(census.births, branch + batch); branch < end; ++branch) {
            heavy[count] = branch;
            count += weights[branch] >= lightest;
        }
        std::size_t joints = 0;
        for (const tree::BranchId each : std::span(heavy).first(count)) {
            heavy[joints] = each;
            joints += (history_.branches[each].y & (stride_ - 1)) == 0;
        }
        for (const tree::BranchId each : std::span(heavy).first(joints))
            if (cells.contains(history_.branches[each].x, -history_.branches[each].y))
                found.push_back(each);
    }
    return found;
}

void LimbPainter::paint(QPainter& painter) const {
    // A picture for a file has time for more.
    const std::size_t mostTapers = view_.forExport ? 6000 : 700;
    const std::size_t mostStrokes = view_.forExport ? 40'000 : 2600;
    std::vector<tree::BranchId> branches = branchesInView();
    std::array<std::size_t, 256> counts{};
    for (const tree::BranchId branch : branches)
        ++counts[after_->weights()[branch]];
    // By whole weights, so that the same branches are left out wherever they stand.
    const auto lightestAmong = [&](std::size_t most) {
        int weight = 255;
        for (std::size_t total = 0; weight > 0 && total + counts[weight] <= most; --weight)
            total += counts[weight];
        return weight + 1;
    };
    const int lightestStroke = lightestAmong(mostStrokes);
    const int lightestTaper = lightestAmong(mostTapers);

    std::erase_if(branches,
                  [&](tree::BranchId branch) { return after_->weights()[branch] < lightestStroke; });
    const std::vector<tree::BranchId> joints = jointsBelow(branches);
    QList<QLineF> twigs;
    std::vector<std::pair<tree::BranchId, tree::BranchId>> limbs;
    for (auto joint = joints.begin(); const tree::BranchId branch : branches) {
        if (after_->weights()[branch] >= lightestTaper && widthOf(branch) > hairline)
            limbs.emplace_back(branch, *joint++);
        else
            twigs.append({pointOf(*joint++), tipOf(branch)});
    }
    painter.setPen(QPen(withAlpha(style_.light, view_.cell.height() < 8 ? 0.6 : 1), 0));
    painter.drawLines(twigs);

    const double trunkWeight = std::max(after_->weightOf(0) * 0.6, 16.0);
    painter.setPen(Qt::NoPen);
    std::ranges::sort(limbs, std::greater());
    for (const auto& [branch, below] : limbs) {
        const double width = widthOf(branch);
        painter.setBrush(
            mix(style_.light, style_.heavy, std::min(1.0, after_->weightOf(branch) / trunkWeight)));
        drawTaper(painter, pointOf(below), std::min(widthOf(below), 1.3 * width + 0.5), tipOf(branch), width);
    }
    if (after_->weightOf(0) <
        tree::Skeleton::tip + tree::Skeleton::perDoubling * std::log2(style_.fewestCells))
        return;
    const double width = std::max(widthOf(0), 1.0);
    const QPointF foot = view_.rectOf(Cell{0, 0}).bottomLeft() + QPointF(view_.cell.width() / 2, 0);
    const QPointF knee = pointOf(0) - QPointF(0, width / 3);
    painter.setBrush(style_.heavy);
    painter.drawConvexPolygon(QPolygonF({foot - QPointF(0.85 * width, 0), knee - QPointF(width / 2, 0),
                                         knee + QPointF(width / 2, 0), foot + QPointF(0.85 * width, 0)}));
}

} // namespace triptych::ui
