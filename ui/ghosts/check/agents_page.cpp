#include "ui/ghosts/check/agents_page.h"

#include "core/common/text.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include <limits>
#include <utility>

namespace triptych::ui {

AgentsPage::AgentsPage(QAction* follow)
    : sought_(new QLineEdit), error_(makeLabel({}, LabelRole::Error)),
      table_(new GhostTable(
          tr("Agent table"),
          {{tr("Agent"), tr("As the plan's file names it")},
           {tr("Arrival"), tr("The step after which it moves no more")},
           {tr("Delay"), tr("How much later that is than with the house to itself")},
           {tr("Other"), tr("Its arrival in the other plan")},
           {tr("Apart"), tr("The steps in which the two plans have it on different cells")}})) {
    sought_->setAccessibleName(tr("Go to agent"));
    sought_->setPlaceholderText(sought_->accessibleName());
    sought_->setToolTip(tr("Type its number or name, and press Enter (G)"));
    layOutPage(this, {makeRow({{sought_, 1}, makeCheckBox(follow)}), error_, {table_, 1}});
    connect(table_, &GhostTable::chosen, this, [this](std::optional<int> ghost) {
        if (ghost)
            emit agentChosen(*ghost);
    });
    connect(sought_, &QLineEdit::returnPressed, this, &AgentsPage::seekTypedAgent);
    connect(sought_, &QLineEdit::textEdited, this, [this] { showRefusal(sought_, error_, {}); });
}

int AgentsPage::agentCount() const {
    return facts_.playback ? static_cast<int>(facts_.playback->arrivals.size()) : 0;
}

GhostTable::Entry AgentsPage::entryAt(int ghost, int column) const {
    const auto arrivalIn = [&](const Playback& played) {
        const bool arrives = played.plan->paths[ghost].back() == (*facts_.house)->ghosts[ghost].goal;
        return arrives ? std::optional(played.arrivals[ghost]) : std::nullopt;
    };
    const auto entryOf = [](std::optional<int> number, const QString& otherwise = {}) {
        return GhostTable::entryOf(number, otherwise, std::numeric_limits<int>::min());
    };
    const std::optional<int> arrival = arrivalIn(*facts_.playback);
    const std::optional<int> alone = facts_.alone ? (*facts_.alone)[ghost] : std::nullopt;
    switch (column) {
    case Name: return {ghost, QString::fromStdString(facts_.terms->labelOf(ghost))};
    case Arrival: return entryOf(arrival, tr("never"));
    case Delay: return entryOf(alone && arrival ? std::optional(*arrival - *alone) : std::nullopt);
    case OtherArrival: return facts_.other ? entryOf(arrivalIn(*facts_.other), tr("never")) : entryOf({});
    default: return entryOf(facts_.apart ? std::optional((*facts_.apart)[ghost]) : std::nullopt);
    }
}

void AgentsPage::present(const Facts& facts, std::optional<int> selected) {
    if (std::exchange(facts_, facts) != facts)
        table_->present({agentCount(), std::bind_front(&AgentsPage::entryAt, this)});
    const bool hasOther = facts.other != nullptr;
    for (const int column : {OtherArrival, Apart})
        table_->setColumnHidden(column, !hasOther);
    if (std::exchange(hadOther_, hasOther) != hasOther)
        table_->sortByColumn(hasOther ? Apart : Delay, Qt::DescendingOrder);
    table_->select(selected);
}

std::string AgentsPage::asCsv() const {
    QString text = "agent,arrival,delay,other_arrival,steps_apart\n";
    for (int ghost = 0; ghost < agentCount(); ++ghost) {
        QStringList cells;
        for (int column = 0; column < ColumnCount; ++column)
            cells << entryAt(ghost, column).text;
        cells.front() = QString::fromStdString(asCsvText(cells.front().toStdString()));
        text += cells.join(',') + '\n';
    }
    return text.toStdString();
}

void AgentsPage::askForAgent() {
    sought_->setFocus();
    sought_->selectAll();
}

void AgentsPage::seekTypedAgent() {
    const QString typed = sought_->text().trimmed();
    for (int ghost = 0; ghost < agentCount(); ++ghost)
        if (const QString label = entryAt(ghost, Name).text;
            typed == label || typed.toLower().remove(' ') == "agent" + label)
            return emit agentSought(ghost);
    if (!typed.isEmpty())
        showRefusal(sought_, error_, tr("The plan has no agent “%1”.").arg(typed.left(20)));
}

} // namespace triptych::ui
