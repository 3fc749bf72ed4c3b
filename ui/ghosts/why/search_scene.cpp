#include "ui/ghosts/why/search_scene.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/why/proof_layers.h"

#include <QPainter>

#include <cmath>
#include <functional>

namespace triptych::ui {
namespace {

/// The tint goes by a cell's rank within its frame, so that the last one still shows where the work went.
Layer tintLayer(SearchScene::Side side) {
    return {[side = std::move(side)](QPainter& painter, const Viewport& view, double time) {
        const auto& visits = side.frameAt(time).visits;
        std::vector<int> ranked;
        for (const auto& each : visits)
            if (each.fromStart + each.fromGoal > 0)
                ranked.push_back(each.fromStart + each.fromGoal);
        std::ranges::sort(ranked);
        const auto levelOf = [&](double expanded) {
            return static_cast<double>(std::ranges::lower_bound(ranked, expanded) - ranked.begin()) /
                   static_cast<double>(ranked.size());
        };
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [cell, fromStart, fromGoal, frontier] : visits) {
            const double expanded = fromStart + fromGoal;
            if (const QRectF tile = view.rectOf(cell); expanded > 0 && tile.intersects(view.area))
                painter.fillRect(QRectF(tile.topLeft(), tile.size().expandedTo({1, 1})),
                                 SearchScene::tintOf(view.theme, levelOf(expanded), fromGoal / expanded));
        }
    }};
}

Layer frontierLayer(SearchScene::Side side) {
    return {[side = std::move(side)](QPainter& painter, const Viewport& view, double time) {
        const auto& visits = side.frameAt(time).visits;
        double most = 4;
        for (const auto& each : visits)
            most = std::max<double>(most, each.frontier);
        for (const auto& each : visits)
            if (const QRectF tile = view.rectOf(each.cell); each.frontier > 0 && tile.intersects(view.area))
                SearchScene::paintFrontier(painter, tile, view.theme, each.frontier / most);
    }};
}

void paintQueue(QPainter& painter, const ChartView& view, const SearchScene::Side& side) {
    const Theme& theme = view.theme;
    const ghosts::SearchFrame& frame = side.frameAt(view.time);
    const double height =
        std::min(1.15 * view.line, view.area.height() / (ghosts::SearchFrame::longestQueue + 1));
    const double column = 1.9 * view.line;
    QRectF row(view.area.topLeft(), QSizeF(view.area.width(), height));
    const auto writeRow = [&](const QString& position, const QStringList& numbers, const QColor& ink,
                              bool isBold) {
        view.write(painter, row.adjusted(4, 0, -3 * column, 0), Qt::AlignLeft, position, ink, isBold);
        for (int index = 0; index < numbers.size(); ++index)
            view.write(painter, {row.right() - 4 - (3 - index) * column, row.top(), column, height},
                       Qt::AlignRight, numbers[index], ink, isBold);
        row.translate(0, height);
    };
    int waiting = 0;
    for (const auto& each : frame.visits)
        waiting += each.frontier;
    if (frame.queue.empty())
        return writeRow(side.trace ? tr("The search has ended.") : QString(), {}, theme.mutedText, false);
    const bool isAtGoal = side.trace->status == Status::Optimal && &frame == &side.trace->frames.back();
    writeRow(isAtGoal ? tr("The first is the goal")
                      : tr("%L1 waiting").arg(waiting / std::ssize(frame.queue.front().cells)),
             {"g", "h", "f"}, theme.mutedText, false);
    painter.fillRect(row, withAlpha(theme.accent, 0.16));
    for (const ghosts::SearchFrame::Node& node : frame.queue) {
        QStringList cells;
        for (int ghost = 0; const Cell cell : node.cells)
            cells << QString("%1 (%2,%3)").arg(nameOfGhost(ghost++)).arg(cell.x).arg(cell.y);
        if (node.isFromGoal)
            cells << tr("from the goal");
        writeRow(cells.join("  "),
                 {QString::number(node.g), node.h ? QString::number(*node.h) : QString("–"),
                  QString::number(node.g + node.h.value_or(0))},
                 theme.text, &node == &frame.queue.front());
    }
}

class OneSearchScene : public Scene {
public:
    OneSearchScene(const Cast& cast, const SearchScene::Side& side)
        : Scene({floorLayer({cast.house}), tintLayer(side), frontierLayer(side), goalFramesLayer(cast),
                 side.trace ? positionLayer(cast, std::bind_front(nextPosition, side)) : ghostsLayer(cast)}),
          house_(cast.house->size()), side_(side) {}

    QRect bounds(double) const override { return cellsOf(house_); }
    QString caption(int) const override { return side_.title; }
    QString describe(Cell cell, double time) const override {
        if (!house_.contains(cell))
            return {};
        const auto& visits = side_.frameAt(time).visits;
        const auto here = std::ranges::find(visits, cell, &ghosts::SearchFrame::Visits::cell);
        return tr("expanded with a ghost here: %L1 · waiting: %L2 · (%3, %4)")
            .arg(here == visits.end() ? 0 : here->fromStart + here->fromGoal)
            .arg(here == visits.end() ? 0 : here->frontier)
            .arg(cell.x)
            .arg(cell.y);
    }

private:
    static std::vector<Cell> nextPosition(const SearchScene::Side& side, double time) {
        const auto& queue = side.frameAt(time).queue;
        return queue.empty() ? std::vector<Cell>() : queue.front().cells;
    }

    Size house_;
    SearchScene::Side side_;
};

QString progressOfSearch(const SearchScene::Side& side, int step) {
    if (!side.trace)
        return tr("running…");
    const ghosts::SearchFrame& frame = side.frameAt(step);
    const bool hasEnded =
        (side.trace->limit || isProved(side.trace->status)) && &frame == &side.trace->frames.back();
    return (!hasEnded           ? tr("%L1 expanded")
            : side.trace->limit ? tr("gave up after %L1")
                                : tr("done after %L1"))
        .arg(frame.expanded);
}

Panel panelOfSearch(const Cast& cast, const SearchScene::Side& side) {
    return {std::make_shared<const OneSearchScene>(cast, side), side.lastStep(), side.title,
            std::bind_front(progressOfSearch, side)};
}

} // namespace

const ghosts::SearchFrame& SearchScene::Side::frameAt(double time) const {
    static const ghosts::SearchFrame nothingYet;
    return trace ? trace->frames[std::min(static_cast<std::size_t>(time), trace->frames.size() - 1)]
                 : nothingYet;
}

SearchScene::SearchScene(const Cast& cast, Sides pair)
    : SideBySide(panelOfSearch(cast, pair[0]), panelOfSearch(cast, pair[1])), sides_(std::move(pair)) {
    for (const Side& side : sides_)
        addChart(
            {.name = tr("%1: next in the queue").arg(side.title),
             .paint = [side](QPainter& painter, const ChartView& view) { paintQueue(painter, view, side); },
             .lines = 1.15 * (ghosts::SearchFrame::longestQueue + 1)});
}

void SearchScene::paintFrontier(QPainter& painter, const QRectF& cell, const Theme& theme, double share) {
    const QColor ink = theme.isDark ? QColor(0x7CF0A8) : QColor(0x12A150);
    if (cell.height() < 6)
        return painter.fillRect(QRectF(cell.topLeft(), cell.size().expandedTo({1.5, 1.5})), ink);
    const double radius = cell.height() * (0.08 + 0.24 * std::sqrt(share));
    painter.setPen(QPen(theme.surface, std::max(1.0, cell.height() / 24)));
    painter.setBrush(ink);
    painter.drawEllipse(cell.center(), radius, radius);
}

QColor SearchScene::tintOf(const Theme& theme, double level, double shareFromGoal) {
    const QColor full =
        theme.isDark ? mix(0x62D0FF, 0xFFB347, shareFromGoal) : mix(0x0B8FE0, 0xF08000, shareFromGoal);
    return mix(HouseInks(theme).floor, full, 0.16 + 0.84 * level);
}

int SearchScene::steps() const {
    return std::max(sides_[0].lastStep(), sides_[1].lastStep());
}

QString SearchScene::caption(int step) const {
    return tr("Expansions: %L1")
        .arg(std::max(sides_[0].frameAt(step).expanded, sides_[1].frameAt(step).expanded));
}

} // namespace triptych::ui
