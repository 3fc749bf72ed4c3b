#include "ui/ghosts/draw/ghost_table.h"

#include "ui/ghosts/ghost_painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>

#include <algorithm>

namespace triptych::ui {
namespace {

QPixmap ghostPortrait(int ghost, bool isNamed) {
    constexpr int side = 20;
    const double ratio = qApp->devicePixelRatio();
    QPixmap portrait(QSize(side, side) * ratio);
    portrait.setDevicePixelRatio(ratio);
    portrait.fill(Qt::transparent);
    QPainter painter(&portrait);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre(side / 2.0, side / 2.0);
    if (isNamed)
        GhostPainter::drawReasonRing(painter, Theme::current(), centre, side / 2.0 - 1);
    // Drawn as one of a crowd, it shows its eyes and not the name that stands beside it.
    GhostPainter(painter, HouseInks(Theme::current()), side - 4, ghosts::maxGhosts).drawGhost(ghost, centre);
    return portrait;
}

} // namespace

void GhostTable::present(Facts facts) {
    if (facts == facts_)
        return;
    beginResetModel();
    facts_ = std::move(facts);
    endResetModel();
}

std::optional<int> GhostTable::numberAt(int ghost, int column) const {
    if (column == Name)
        return ghost;
    if (column == Alone)
        return facts_.distances ? (*facts_.distances)[ghost] : std::nullopt;
    if (!facts_.playback)
        return std::nullopt;
    const int moves = facts_.playback->moves[ghost];
    const int arrival = facts_.playback->arrivals[ghost];
    return column == Moves ? moves : column == Waits ? arrival - moves : arrival;
}

QVariant GhostTable::data(const QModelIndex& place, int role) const {
    const int ghost = place.row();
    const bool isName = place.column() == Name;
    const auto number = numberAt(ghost, place.column());
    switch (role) {
    case sortRole: return number.value_or(std::numeric_limits<int>::max());
    case Qt::DecorationRole:
        return isName ? ghostPortrait(ghost, std::ranges::binary_search(facts_.named, ghost)) : QVariant();
    case Qt::DisplayRole:
        if (number)
            return isName ? nameOfGhost(ghost) : QString::number(*number);
        return place.column() == Alone && facts_.distances ? tr("no way") : QString();
    default: return {};
    }
}

QVariant GhostTable::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::DisplayRole)
        return QStringList{tr("Ghost"), tr("Alone"), tr("Moves"), tr("Waits"), tr("Arrival")}.value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{
            tr("Click a heading to sort"), tr("The steps it would need with the house to itself"),
            tr("The steps in which it moves"), tr("The steps in which it stands still on its way"),
            tr("The step after which it moves no more")}
            .value(section);
    return {};
}

} // namespace triptych::ui
