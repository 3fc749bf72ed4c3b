#include "ui/ghosts/check/agent_table.h"

#include <limits>

namespace triptych::ui {

void AgentTable::present(Facts facts) {
    if (facts == facts_)
        return;
    beginResetModel();
    facts_ = std::move(facts);
    endResetModel();
}

int AgentTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !facts_.playback ? 0 : static_cast<int>(facts_.playback->arrivals.size());
}

std::optional<int> AgentTable::arrivalIn(const Playback& played, int ghost) const {
    const bool arrives = played.plan->paths[ghost].back() == (*facts_.house)->ghosts[ghost].goal;
    return arrives ? std::optional(played.arrivals[ghost]) : std::nullopt;
}

std::optional<int> AgentTable::numberAt(int ghost, int column) const {
    const std::optional<int> arrival = arrivalIn(*facts_.playback, ghost);
    const std::optional<int> alone = facts_.alone ? (*facts_.alone)[ghost] : std::nullopt;
    switch (column) {
    case Name: return ghost;
    case Arrival: return arrival;
    case Delay: return alone && arrival ? std::optional(*arrival - *alone) : std::nullopt;
    case OtherArrival: return facts_.other ? arrivalIn(*facts_.other, ghost) : std::nullopt;
    default: return facts_.apart ? std::optional((*facts_.apart)[ghost]) : std::nullopt;
    }
}

QVariant AgentTable::data(const QModelIndex& place, int role) const {
    const auto number = numberAt(place.row(), place.column());
    if (role == sortRole)
        return number.value_or(std::numeric_limits<int>::min());
    if (role != Qt::DisplayRole)
        return {};
    if (!number)
        return place.column() == Arrival || (place.column() == OtherArrival && facts_.other) ? tr("never")
                                                                                             : QString();
    return place.column() == Name ? QString::fromStdString(facts_.terms->labelOf(*number))
                                  : QString::number(*number);
}

QVariant AgentTable::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::DisplayRole)
        return QStringList{tr("Agent"), tr("Arrival"), tr("Delay"), tr("Other"), tr("Apart")}.value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{tr("As the plan's file names it"), tr("The step after which it moves no more"),
                           tr("How much later that is than with the house to itself"),
                           tr("Its arrival in the other plan"),
                           tr("The steps in which the two plans have it on different cells")}
            .value(section);
    return {};
}

std::string AgentTable::asCsv() const {
    QString text = "agent,arrival,delay,other_arrival,steps_apart\n";
    for (int ghost = 0; ghost < rowCount({}); ++ghost) {
        QStringList cells;
        for (int column = 0; column < ColumnCount; ++column)
            cells << data(index(ghost, column), Qt::DisplayRole).toString();
        cells.front() = '"' + cells.front().replace('"', "\"\"") + '"';
        text += cells.join(',') + '\n';
    }
    return text.toStdString();
}

} // namespace triptych::ui
