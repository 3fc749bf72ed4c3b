#include "ui/ghosts/why/search_scene.h"

#include "ui/ghosts/house_inks.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/why/proof_layers.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui {
namespace {

/// The rows of cells over each house that its title takes.
int titleRows(Size house) {
    return std::max({1, house.width / 8, house.height / 10});
}

/// A wide house goes under the other, and any other beside it.
Cell originOf(int side, Size house) {
    if (house.width > 3 * house.height / 2)
        return {0, side * (house.height + titleRows(house) * 3 / 2)};
    return {side * (house.width + 1 + house.width / 30), 0};
}

Layer tintLayer(SearchScene::Side side, int most) {
    return {[side = std::move(side), most](QPainter& painter, const Viewport& view, double time) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [cell, fromStart, fromGoal] : side.frameAt(time).visits) {
            const double visits = fromStart + fromGoal;
            if (const QRectF tile = view.rectOf(cell); tile.intersects(view.area))
                painter.fillRect(
                    QRectF(tile.topLeft(), tile.size().expandedTo({1, 1})),
                    SearchScene::tintOf(view.theme, std::log(visits) / std::log(most), fromGoal / visits));
        }
    }};
}

Layer titleLayer(SearchScene::Side side, Size house) {
    return {[side = std::move(side), house](QPainter& painter, const Viewport& view, double time) {
        const QRectF room = view.rectOf(QRect(0, -titleRows(house), house.width, titleRows(house)));
        const int height = qRound(std::clamp(std::min(room.height() / 2.7, room.width() / 22), 8.0, 26.0));
        QFont font;
        font.setPixelSize(height);
        const QRectF lines = room.adjusted(0, 0, 0, -0.3 * height);
        const bool hasEnded = side.trace && &side.frameAt(time) == &side.trace->frames.back();
        const QString count = !side.trace ? SearchScene::tr("running…")
                              : !hasEnded ? SearchScene::tr("%L1 expanded").arg(side.frameAt(time).expanded)
                              : side.trace->limit
                                  ? SearchScene::tr("gave up after %L1").arg(side.frameAt(time).expanded)
                                  : SearchScene::tr("done after %L1").arg(side.frameAt(time).expanded);
        painter.setFont(font);
        painter.setPen(!hasEnded           ? view.theme.mutedText
                       : side.trace->limit ? view.theme.warning
                                           : view.theme.success);
        painter.drawText(lines, Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, count);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(view.theme.text);
        painter.drawText(lines.translated(0, -1.2 * height),
                         Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, side.title);
    }};
}

Layers layersOfBoth(const Cast& cast, const SearchScene::Sides& pair) {
    int most = 2;
    for (const SearchScene::Side& side : pair)
        if (side.trace)
            for (const auto& visits : side.trace->frames.back().visits)
                most = std::max(most, visits.fromStart + visits.fromGoal);
    Layers both;
    for (const int side : {0, 1}) {
        const Layers one{floorLayer({cast.house}), tintLayer(pair[side], most), goalFramesLayer(cast),
                         ghostsLayer(cast), titleLayer(pair[side], cast.house->size())};
        both.push_back({[one, origin = originOf(side, cast.house->size())](QPainter& painter, Viewport view,
                                                                           double time) {
            view.origin = view.rectOf(origin).topLeft();
            paintLayers(one, painter, view, time);
        }});
    }
    return both;
}

} // namespace

const ghosts::SearchFrame& SearchScene::Side::frameAt(double time) const {
    static const ghosts::SearchFrame nothingYet;
    return trace ? trace->frames[std::min(static_cast<std::size_t>(time), trace->frames.size() - 1)]
                 : nothingYet;
}

SearchScene::SearchScene(const Cast& cast, Sides pair)
    : Scene(layersOfBoth(cast, pair)), house_(cast.house->size()), sides_(std::move(pair)) {}

QColor SearchScene::tintOf(const Theme& theme, double level, double shareFromGoal) {
    const QColor full =
        theme.isDark ? mix(0x62D0FF, 0xFFB347, shareFromGoal) : mix(0x0B8FE0, 0xF08000, shareFromGoal);
    return mix(HouseInks(theme).floor, full, 0.16 + 0.84 * level);
}

int SearchScene::steps() const {
    std::size_t frames = 1;
    for (const Side& side : sides_)
        frames = std::max(frames, side.trace ? side.trace->frames.size() : 0);
    return static_cast<int>(frames) - 1;
}

QRect SearchScene::bounds(double) const {
    const Cell second = originOf(1, house_);
    return {QPoint(0, -titleRows(house_)), QPoint(second.x + house_.width - 1, second.y + house_.height - 1)};
}

QString SearchScene::caption(int step) const {
    return tr("Expansions: %L1")
        .arg(std::max(sides_[0].frameAt(step).expanded, sides_[1].frameAt(step).expanded));
}

QString SearchScene::describe(Cell place, double time) const {
    for (const int side : {0, 1}) {
        const Cell cell = place - originOf(side, house_);
        if (!house_.contains(cell))
            continue;
        const auto& visits = sides_[side].frameAt(time).visits;
        const auto here = std::ranges::find(visits, cell, &ghosts::SearchFrame::Visits::cell);
        return tr("expanded with a ghost here: %L1 · (%2, %3)")
            .arg(here == visits.end() ? 0 : here->fromStart + here->fromGoal)
            .arg(cell.x)
            .arg(cell.y);
    }
    return {};
}

} // namespace triptych::ui
