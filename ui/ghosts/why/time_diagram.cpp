#include "ui/ghosts/why/time_diagram.h"

#include "core/ghosts/insight/track.h"
#include "core/ghosts/statistics.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/words.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace triptych::ui {
namespace {

using Place = ghosts::Track::Place;

constexpr int longestDiagram = 4'000;
/// Of steps, cells of the track and ghosts together.
constexpr std::size_t largestBands = 300'000;

const ghosts::Path& pathInDiagram(const TimeDiagram& diagram, int ghost) {
    return diagram.plan->paths[std::ranges::lower_bound(diagram.group, ghost) - diagram.group.begin()];
}

class TimeDiagramPainter {
public:
    explicit TimeDiagramPainter(const TimeDiagram& diagram)
        : diagram_(diagram), track_(*diagram.house, pathInDiagram(diagram, diagram.chosen)),
          steps_(std::max({1, diagram.plan->steps(), diagram.onTime ? diagram.onTime->deadline : 0})) {
        for (const int ghost : diagram.drawn)
            lines_.push_back(stretchesOf(pathInDiagram(diagram, ghost)));
        const ghosts::OnTime* onTime = diagram.onTime.get();
        if (onTime && onTime->cells.size() * track_.cells().size() * onTime->ghosts.size() <= largestBands)
            for (std::size_t member = 0; member < onTime->ghosts.size(); ++member)
                bands_.push_back(bandOf(member));
    }

    void paint(QPainter& painter, const ChartView& view) const {
        const Plot plot = plotOf(view);
        paintAxes(painter, view, plot);
        if (diagram_.onTime) {
            paintCounts(painter, view, plot);
            paintBands(painter, view, plot);
        }
        painter.setPen(QPen(withAlpha(view.theme.text, 0.55), view.line / 12));
        painter.drawLine(QLineF(plot.x(view.time), plot.area.top(), plot.x(view.time), plot.area.bottom()));
        for (std::size_t line = 0; line < lines_.size(); ++line)
            paintLine(painter, view, plot, diagram_.drawn[line], lines_[line]);
        paintNames(painter, view, plot, false);
        paintNames(painter, view, plot, true);
        for (int number = 1; const ghosts::Moment& moment : diagram_.moments) {
            if (const auto place = track_.placeOf(moment.cell))
                paintBadge(painter, view, plot.at(moment.step, *place) - QPointF(0, 0.62 * view.line),
                           QString::number(number), view.theme.surface, view.theme.text,
                           HouseInks(view.theme).lineOf(moment.ghost));
            ++number;
        }
        if (diagram_.onTime)
            paintDeadline(painter, view, plot);
    }

    ChartSpot spotAt(const ChartView& view, QPointF point) const {
        const Plot plot = plotOf(view);
        const int step = std::clamp(qRound((point.x() - plot.area.left()) / plot.column), 0, steps_);
        const int along = qFloor((point.y() - plot.area.top()) / plot.row - Plot::headroom);
        if (along < 0 || along >= std::ssize(track_.cells()))
            return {step, {}, tr("step %1").arg(step)};
        const Cell cell = track_.cells()[along];
        QStringList words{tr("step %1").arg(step)};
        for (const int ghost : diagram_.drawn)
            if (pathInDiagram(diagram_, ghost)[std::min(step, diagram_.plan->steps())] == cell)
                words << tr("ghost %1").arg(nameOfGhost(ghost));
        return {step, cell, (words << QString("(%1, %2)").arg(cell.x).arg(cell.y)).join(" · ")};
    }

    QString orderChange() const {
        const auto pairs = track_.reversedPairs(*diagram_.house, diagram_.drawn);
        if (pairs.empty())
            return {};
        std::set<int> involved;
        for (const auto& [first, second] : pairs)
            involved.insert({first, second});
        const bool isReversal = 2 * pairs.size() == involved.size() * (involved.size() - 1);
        return (involved.size() == 2 ? tr("%1 must change places")
                : isReversal         ? tr("%1 must reverse their order")
                                     : tr("%1 must change their order"))
                   .arg(namesOfGhosts({involved.begin(), involved.end()})) +
               (pairs.size() == 1 ? QString() : tr(", which takes %L1 passes").arg(pairs.size())) +
               tr(". Each pass costs one of the two a trip off the way.");
    }

private:
    /// Steps in which a ghost keeps its speed.
    struct Stretch {
        int from = 0;
        int to = 0;
        Place start;
        Place end;
    };
    /// The first and the last of cells in a row, before and after a step.
    struct Slab {
        int step = 0;
        std::pair<int, int> before;
        std::pair<int, int> after;
    };
    struct Plot {
        /// Rows above the first cell, for a ghost that steps aside there.
        static constexpr double headroom = 0.4;

        QRectF area;
        double column = 1;
        double row = 1;

        double x(double step) const { return area.left() + step * column; }
        double y(double along) const { return area.top() + (headroom + along + 0.5) * row; }
        QPointF at(double step, Place place) const { return {x(step), y(place.along - 0.4 * place.aside)}; }
    };

    std::vector<Stretch> stretchesOf(const ghosts::Path& path) const {
        std::vector<Stretch> stretches;
        for (int step = 1; step < std::ssize(path); ++step) {
            const auto start = track_.placeOf(path[step - 1]);
            const auto end = track_.placeOf(path[step]);
            if (!start || !end || std::abs(end->along - start->along) > 1)
                continue;
            Stretch* last = stretches.empty() ? nullptr : &stretches.back();
            if (last && last->to == step - 1 && last->start.aside == end->aside &&
                start->aside == end->aside &&
                last->end.along - last->start.along == (end->along - start->along) * (last->to - last->from))
                *last = {last->from, step, last->start, *end};
            else
                stretches.push_back({step - 1, step, *start, *end});
        }
        return stretches;
    }

    std::vector<Slab> bandOf(std::size_t member) const {
        std::vector<Slab> slabs;
        std::vector<std::pair<int, int>> earlier;
        for (int step = 0; const auto& shades : diagram_.onTime->cells) {
            std::vector<std::pair<int, int>> runs;
            for (int along = 0; along < std::ssize(track_.cells()); ++along) {
                if (!std::ranges::binary_search(shades[member], track_.cells()[along]))
                    continue;
                if (runs.empty() || runs.back().second != along - 1)
                    runs.emplace_back(along, along);
                runs.back().second = along;
            }
            // A shade spreads by one cell a step, so each end is only joined to what is that near.
            for (const auto& before : earlier)
                for (const auto& after : runs)
                    if (before.first <= after.second + 1 && after.first <= before.second + 1)
                        slabs.push_back({step,
                                         {std::max(before.first, after.first - 1),
                                          std::min(before.second, after.second + 1)},
                                         {std::max(after.first, before.first - 1),
                                          std::min(after.second, before.second + 1)}});
            earlier = std::move(runs);
            ++step;
        }
        return slabs;
    }

    Plot plotOf(const ChartView& view) const {
        const double counts = diagram_.onTime ? std::min(4 * view.line, view.area.height() / 4) : 0;
        QRectF area = view.area.adjusted(4 * view.line, counts, -1.2 * view.line, -1.2 * view.line);
        area.setSize(area.size().expandedTo({1, 1}));
        return {area, area.width() / steps_,
                area.height() / (static_cast<double>(track_.cells().size()) + Plot::headroom)};
    }

    void paintAxes(QPainter& painter, const ChartView& view, const Plot& plot) const {
        const Theme& theme = view.theme;
        const auto rowOf = [&](int along) {
            return QRectF(plot.area.left(), plot.y(along - 0.5), plot.area.width(), plot.row);
        };
        painter.setPen(theme.border);
        painter.setBrush(theme.surface);
        painter.drawRect(plot.area);
        // In an open room every cell has a way aside, and marks would tell nothing.
        const bool marksNiches = 2 * track_.niches().size() <= track_.cells().size() + 1;
        const std::vector<int> niches = marksNiches ? track_.niches() : std::vector<int>();
        for (const int niche : niches)
            painter.fillRect(rowOf(niche), withAlpha(theme.success, 0.16));
        if (const auto place = view.hovered ? track_.placeOf(*view.hovered) : std::nullopt)
            painter.fillRect(rowOf(place->along), withAlpha(theme.accent, 0.2));

        std::vector<int> labelled = niches;
        labelled.insert(labelled.end(), {0, static_cast<int>(track_.cells().size()) - 1});
        std::vector<double> taken;
        for (const int along : labelled) {
            if (std::ranges::any_of(taken,
                                    [&](double y) { return std::abs(y - plot.y(along)) < 0.85 * view.line; }))
                continue;
            const Cell cell = track_.cells()[along];
            view.write(painter,
                       {view.area.left() - view.line, taken.emplace_back(plot.y(along)) - view.line / 2,
                        3.9 * view.line, view.line},
                       Qt::AlignRight, QString("(%1,%2)").arg(cell.x).arg(cell.y),
                       std::ranges::binary_search(niches, along) ? theme.success : theme.mutedText);
        }
        int every = 1;
        for (int round = 0; every * plot.column < 3 * view.line && every < steps_; ++round)
            every = round % 3 == 1 ? every * 5 / 2 : every * 2;
        for (int step = 0; step <= steps_; step += every) {
            painter.setPen(withAlpha(theme.border, 0.6));
            painter.drawLine(QLineF(plot.x(step), plot.area.top(), plot.x(step), plot.area.bottom()));
            view.write(painter,
                       {plot.x(step) - 2 * view.line, plot.area.bottom() + 2, 4 * view.line, view.line},
                       Qt::AlignHCenter, QString::number(step), theme.mutedText);
        }
        view.write(painter, {view.area.left(), plot.area.bottom() + 2, 2.9 * view.line, view.line},
                   Qt::AlignRight, tr("step"), theme.mutedText);
    }

    /// On a logarithmic scale, which keeps the last few in sight.
    void paintCounts(QPainter& painter, const ChartView& view, const Plot& plot) const {
        const std::vector<std::int64_t>& counts = diagram_.onTime->counts;
        const int now = std::min(qRound(view.time), static_cast<int>(counts.size()) - 1);
        const double floor = plot.area.top() - 0.25 * view.line;
        const double scale =
            std::max(floor - view.area.top() - view.line, 1.0) /
            std::log1p(static_cast<double>(std::max<std::int64_t>(std::ranges::max(counts), 1)));
        const double width = std::min(plot.column * (plot.column >= 4 ? 0.75 : 1), 1.5 * view.line);
        for (int step = 0; step < std::ssize(counts); ++step) {
            const double height = scale * std::log1p(static_cast<double>(counts[step]));
            painter.fillRect(QRectF(plot.x(step) - width / 2, floor - height, width, height),
                             mix(view.theme.canvas, view.theme.accent,
                                 step == now  ? 1
                                 : step < now ? 0.55
                                              : 0.25));
        }
        const QString label =
            (counts[now] == 1 ? tr("%L1 position on time") : tr("%L1 positions on time")).arg(counts[now]);
        const double wide = QFontMetricsF(view.font()).horizontalAdvance(label) + 2;
        view.write(painter,
                   {std::max(view.area.left(), std::min(plot.x(now) - wide / 2, view.area.right() - wide)),
                    view.area.top(), wide, view.line},
                   Qt::AlignHCenter, label, counts[now] == 0 ? view.theme.danger : view.theme.text);
    }

    void paintBands(QPainter& painter, const ChartView& view, const Plot& plot) const {
        for (std::size_t member = 0; member < bands_.size(); ++member) {
            const int ghost = diagram_.onTime->ghosts[member];
            // Edges that coincide lie side by side.
            const double spread =
                0.45 - 0.35 * static_cast<double>(member) / static_cast<double>(bands_.size());
            QList<QLineF> edges;
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(
                withAlpha(HouseInks::fillOf(ghost), 0.5 / static_cast<double>(bands_.size() + 1)));
            for (const auto& [step, before, after] : bands_[member]) {
                const QLineF top(plot.x(step - 1), plot.y(before.first - spread), plot.x(step),
                                 plot.y(after.first - spread));
                const QLineF bottom(plot.x(step - 1), plot.y(before.second + spread), plot.x(step),
                                    plot.y(after.second + spread));
                painter.drawPolygon(QPolygonF{top.p1(), top.p2(), bottom.p2(), bottom.p1()});
                edges << top << bottom;
            }
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(withAlpha(HouseInks::fillOf(ghost), 0.8), view.line / 16));
            painter.drawLines(edges);
        }
    }

    void paintLine(QPainter& painter, const ChartView& view, const Plot& plot, int ghost,
                   const std::vector<Stretch>& stretches) const {
        const QColor ink = HouseInks(view.theme).lineOf(ghost);
        const double width = view.line / (diagram_.onTime || lines_.size() > 6 ? 9 : 6);
        for (const auto& [from, to, start, end] : stretches) {
            painter.setPen(
                QPen(ink, width, start.aside + end.aside > 0 ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(plot.at(from, start), plot.at(to, end));
        }

        const auto now = std::ranges::find_if(
            stretches, [&](const Stretch& each) { return each.from <= view.time && view.time <= each.to; });
        if (now == stretches.end() || diagram_.onTime)
            return;
        painter.setPen(QPen(ink, view.line / 14));
        painter.setBrush(HouseInks::fillOf(ghost));
        painter.drawEllipse(QLineF(plot.at(now->from, now->start), plot.at(now->to, now->end))
                                .pointAt((view.time - now->from) / (now->to - now->from)),
                            0.28 * view.line, 0.28 * view.line);
    }

    /// At one end of the lines. Names that would hide each other move apart.
    void paintNames(QPainter& painter, const ChartView& view, const Plot& plot, bool areGoals) const {
        std::vector<std::pair<double, int>> names;
        for (const int ghost : diagram_.drawn) {
            const ghosts::Path& path = pathInDiagram(diagram_, ghost);
            if (const auto place = track_.placeOf(areGoals ? path.back() : path.front()))
                names.emplace_back(plot.at(0, *place).y(), ghost);
        }
        std::ranges::sort(names);
        const double pitch =
            std::min(0.9 * view.line, plot.area.height() / static_cast<double>(names.size() + 1));
        for (int round = 0; round < 8; ++round) {
            for (std::size_t next = 1; next < names.size(); ++next) {
                const double overlap = std::max(0.0, pitch - (names[next].first - names[next - 1].first));
                names[next - 1].first -= overlap / 2;
                names[next].first += overlap / 2;
            }
        }
        for (const auto& [y, ghost] : names) {
            const QColor ink = HouseInks(view.theme).lineOf(ghost);
            if (areGoals)
                paintBadge(painter, view, {plot.area.right() + 0.6 * view.line, y},
                           nameOfGhost(ghost).toUpper(), view.theme.surface, ink, ink);
            else
                paintBadge(painter, view, {plot.area.left() - 0.55 * view.line, y}, nameOfGhost(ghost),
                           HouseInks::fillOf(ghost), Qt::black, ink);
        }
    }

    static void paintBadge(QPainter& painter, ChartView view, QPointF centre, const QString& text,
                           const QColor& fill, const QColor& letter, const QColor& rim) {
        painter.setPen(QPen(rim, view.line / 14));
        painter.setBrush(fill);
        painter.drawEllipse(centre, 0.44 * view.line, 0.44 * view.line);
        const QRectF frame(centre - QPointF(view.line, view.line / 2), QSizeF(2 * view.line, view.line));
        view.line *= text.size() > 2 ? 0.5 : text.size() > 1 ? 0.7 : 0.85;
        view.write(painter, frame, Qt::AlignHCenter, text, letter, true);
    }

    void paintDeadline(QPainter& painter, const ChartView& view, const Plot& plot) const {
        const ghosts::OnTime& onTime = *diagram_.onTime;
        painter.setPen(QPen(view.theme.danger, view.line / 11, Qt::DashLine));
        painter.drawLine(
            QLineF(plot.x(onTime.deadline), plot.area.top(), plot.x(onTime.deadline), plot.area.bottom()));
        const auto place =
            onTime.clashes.empty() ? std::nullopt : track_.placeOf(onTime.clashes.front().cell);
        if (!place)
            return;
        const QPointF centre = plot.at(static_cast<double>(onTime.counts.size()) - 1, *place);
        for (const QPen& pen :
             {QPen(view.theme.surface, view.line / 3), QPen(view.theme.danger, view.line / 6)}) {
            painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap));
            for (const QPointF arm : {QPointF(0.3, 0.3) * view.line, QPointF(0.3, -0.3) * view.line})
                painter.drawLine(centre - arm, centre + arm);
        }
    }

    TimeDiagram diagram_;
    ghosts::Track track_;
    int steps_;
    std::vector<std::vector<Stretch>> lines_;
    std::vector<std::vector<Slab>> bands_;
};

} // namespace

std::optional<DrawnDiagram> drawDiagram(const TimeDiagram& diagram) {
    if (diagram.plan->steps() == 0 || diagram.plan->steps() > longestDiagram)
        return std::nullopt;
    const auto painter = std::make_shared<const TimeDiagramPainter>(diagram);
    return DrawnDiagram{{tr("Along the route of %1, step by step").arg(nameOfGhost(diagram.chosen)),
                         std::bind_front(&TimeDiagramPainter::paint, painter),
                         std::bind_front(&TimeDiagramPainter::spotAt, painter)},
                        painter->orderChange()};
}

std::vector<Legend::Item> legendOfTimeDiagram() {
    const auto line = [](const QString& text, Qt::PenStyle style) {
        return Legend::Item{text,
                            [style](QPainter& painter, const QRectF& area, const Theme& theme) {
                                painter.setPen(QPen(theme.mutedText, 2, style, Qt::RoundCap));
                                painter.drawLine(
                                    QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
                            },
                            1.4};
    };
    return {line(tr("the best plan"), Qt::SolidLine), line(tr("stepped aside"), Qt::DotLine),
            Legend::swatch(tr("room to step aside"),
                           [](const Theme& theme) { return mix(theme.surface, theme.success, 0.3); })};
}

int busiestMemberOf(const ghosts::Plan& plan) {
    int busiest = 0;
    for (int member = 0, most = 0; member < std::ssize(plan.paths); ++member)
        if (const int moves = ghosts::movesOf(plan.paths[member]); moves > most)
            std::tie(busiest, most) = std::pair(member, moves);
    return busiest;
}

} // namespace triptych::ui
