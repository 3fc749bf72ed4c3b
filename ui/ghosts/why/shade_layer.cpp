#include "ui/ghosts/why/shade_layer.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/tags.h"

#include <QPainter>

#include <map>
#include <numeric>

namespace triptych::ui {
namespace {

constexpr double smallestStripedCell = 9;

/// Calls `visit(member, cell, strength)` for the visible cells of the steps before and after `time`.
void forEachShade(const ghosts::OnTime& onTime, const Viewport& view, double time, const auto& visit) {
    const int last = static_cast<int>(onTime.cells.size()) - 1;
    const int before = std::min(static_cast<int>(time), std::max(last - 1, 0));
    const double t = std::min(time - before, 1.0);
    const double eased = t * t * (3 - 2 * t);

    for (int step = before; step <= std::min(before + 1, last); ++step)
        if (const double strength = step == before ? 1 - eased : eased; strength > 0)
            for (int member = 0; member < std::ssize(onTime.ghosts); ++member)
                for (const Cell cell : onTime.cells[step][member])
                    if (view.area.intersects(view.rectOf(cell)))
                        visit(member, cell, strength);
}

void paintStripes(QPainter& painter, const Viewport& view, const std::vector<int>& group, Cell cell,
                  const std::vector<double>& strengths) {
    const double strongest = std::ranges::max(strengths);
    const double total = std::reduce(strengths.begin(), strengths.end());
    const double inset = view.cell.height() * (0.07 + 0.2 * (1 - strongest));
    const QRectF tile = view.rectOf(cell).adjusted(inset, inset, -inset, -inset);
    QRectF stripe(tile.topLeft(), QSizeF(0, tile.height()));
    painter.setOpacity(0.25 + 0.7 * strongest);
    for (std::size_t member = 0; member < group.size(); ++member) {
        if (strengths[member] == 0)
            continue;
        stripe = {stripe.topRight(), QSizeF(tile.width() * strengths[member] / total, tile.height())};
        const double radius = std::min(stripe.width() / 2, view.cell.height() * 0.14);
        painter.setPen(Qt::NoPen);
        painter.setBrush(HouseInks::fillOf(group[member]));
        painter.drawRoundedRect(stripe, radius, radius);
        // The name tells the shades apart without their colours.
        const QString name = nameOfGhost(group[member]);
        if (painter.font().pixelSize() >= 8 &&
            painter.fontMetrics().horizontalAdvance(name) + 1 < stripe.width()) {
            painter.setPen(HouseInks::fillOf(group[member]).darker(330));
            painter.drawText(stripe, Qt::AlignCenter, name);
        }
    }
}

} // namespace

Layer shadeLayer(std::shared_ptr<const ghosts::OnTime> onTime) {
    return {[onTime = std::move(onTime)](QPainter& painter, const Viewport& view, double time) {
                if (view.cell.height() < smallestStripedCell) {
                    painter.setRenderHint(QPainter::Antialiasing, false);
                    return forEachShade(*onTime, view, time, [&](int member, Cell cell, double strength) {
                        painter.fillRect(
                            QRectF(view.rectOf(cell).topLeft(), view.cell.expandedTo({2, 2})),
                            withAlpha(HouseInks::fillOf(onTime->ghosts[member]), 0.75 * strength));
                    });
                }
                std::map<Cell, std::vector<double>> shades;
                forEachShade(*onTime, view, time, [&](int member, Cell cell, double strength) {
                    shades.try_emplace(cell, onTime->ghosts.size()).first->second[member] += strength;
                });
                painter.setFont(cellFont(view, 0.3));
                for (const auto& [cell, strengths] : shades)
                    paintStripes(painter, view, onTime->ghosts, cell, strengths);
            },
            Layer::Role::Answer, tr("Cells within reach")};
}

Layer wakeLayer(std::shared_ptr<const ghosts::OnTime> onTime) {
    return {[onTime = std::move(onTime)](QPainter& painter, const Viewport& view, double time) {
                const auto count = static_cast<double>(onTime->ghosts.size());
                const double size = view.cell.height() * std::min(0.16, 0.6 / count);
                const int shaded = std::min(qRound(time), static_cast<int>(onTime->cells.size()) -
                                                              (onTime->isRefuted() ? 2 : 1));
                // The dots make room for the last clash.
                if (!onTime->clashes.empty())
                    painter.setOpacity(
                        std::clamp(static_cast<double>(onTime->counts.size()) - 1 - time, 0.0, 1.0));
                for (int member = 0; member < count && size >= 1; ++member) {
                    const QPointF lane(1.35 * size * (member - (count - 1) / 2), 0);
                    painter.setPen(QPen(withAlpha(HouseInks::fillOf(onTime->ghosts[member]), 0.65), size,
                                        Qt::SolidLine, Qt::RoundCap));
                    for (const auto& [cell, step] : onTime->firstSteps[member])
                        if (step <= time && view.area.contains(view.centreOf(cell)) &&
                            !std::ranges::binary_search(onTime->cells[shaded][member], cell))
                            painter.drawPoint(view.centreOf(cell) + lane);
                }
            },
            Layer::Role::Answer, tr("Cells within reach")};
}

} // namespace triptych::ui
