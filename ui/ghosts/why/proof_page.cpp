#include "ui/ghosts/why/proof_page.h"

#include "core/ghosts/wording.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/step_chart.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

#include <ranges>

namespace triptych::ui {
namespace {

BarList::Bar barOf(const ghosts::Rung& rung, bool isAll, int longest) {
    constexpr std::size_t mostNamed = 3;
    const auto count = static_cast<int>(rung.ghosts.size());
    BarList::Bar bar{count > 1 && isAll ? ProofPage::tr("all %L1").arg(count)
                                        : ProofPage::tr("%L1 of them").arg(count)};
    QStringList names;
    for (const int ghost : rung.ghosts | std::views::take(mostNamed + 1)) {
        names.append(nameOfGhost(ghost));
        bar.colours.append(HouseInks::fillOf(ghost));
    }
    if (rung.ghosts.size() <= mostNamed)
        bar.label = count == 1 ? ProofPage::tr("%1 alone").arg(names.front()) : names.join(" + ");

    const ghosts::Solution& solution = rung.solution;
    bar.length =
        solution.status == Status::Impossible ? 1 : solution.lowerBound / static_cast<double>(longest);
    bar.value = solution.status == Status::Impossible ? ProofPage::tr("never")
                : solution.status == Status::Optimal  ? QString::number(solution.lowerBound)
                                                      : QString("≥ %1").arg(solution.lowerBound);
    bar.toolTip = ProofPage::tr("Play the best plan of %1 without the other ghosts")
                      .arg(QString::fromStdString(ghosts::ghostNames(rung.ghosts)));
    return bar;
}

} // namespace

ProofPage::ProofPage()
    : content_(new QWidget), ladder_(new BarList(tr("Ladder"))), deadline_(makeSpinBox(tr("Deadline"), 0, 0)),
      chartTitle_(makeLabel(tr("Positions on time"), LabelRole::Heading)),
      chart_(new StepChart(tr("Positions on time"))), delays_(new QListWidget),
      note_(makeLabel({}, LabelRole::Muted)) {
    proof_ = buildProof();
    delays_->setAccessibleName(tr("Waits and detours"));
    delays_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    delays_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    delays_->setMinimumHeight(80);
    delays_->setFocusPolicy(Qt::TabFocus);

    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(makeLabel(tr("Steps that each group needs"), LabelRole::Heading));
    column->addWidget(ladder_);
    column->addWidget(makeRule());
    column->addWidget(proof_, 100);
    column->addWidget(note_);
    column->addWidget(delays_, 100);
    column->addStretch(1);
    makePageLayout(this)->addWidget(content_);

    connect(ladder_, &BarList::barChosen, this, &ProofPage::rungChosen);
    connect(deadline_, &QSpinBox::valueChanged, this, &ProofPage::deadlineChosen);
    connect(chart_, &StepChart::stepChosen, this, &ProofPage::stepChosen);
    for (const auto choice : {&QListWidget::clicked, &QListWidget::activated})
        connect(delays_, choice, this,
                [this](const QModelIndex& row) { emit stepChosen(listed_[row.row()].from + 1); });
}

QWidget* ProofPage::buildProof() {
    deadline_->setToolTip(tr("The step by which all must be home"));
    chart_->setToolTip(
        tr("A position is on time if the group can have reached it, and each ghost alone could still "
           "get home by the deadline. The scale is logarithmic."));
    auto* row = new QHBoxLayout;
    row->addWidget(chartTitle_);
    row->addStretch();
    row->addWidget(new QLabel(deadline_->accessibleName()));
    row->addWidget(deadline_);
    auto* proof = new QWidget;
    auto* column = new QVBoxLayout(proof);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(chart_, 1);
    return proof;
}

void ProofPage::showLadder(const ghosts::Ladder* ladder, std::optional<int> chosen) {
    content_->setVisible(ladder != nullptr);
    if (!ladder)
        return;
    int longest = 1;
    for (const ghosts::Rung& rung : ladder->rungs)
        longest = std::max(longest, rung.solution.lowerBound);
    if (ladder->rungs.back().solution.status == Status::Impossible)
        longest += longest / 2 + 1;
    std::vector<BarList::Bar> bars;
    bars.reserve(ladder->rungs.size());
    for (const ghosts::Rung& rung : ladder->rungs)
        bars.push_back(barOf(rung, &rung == &ladder->rungs.back(), longest));
    bars[ladder->decisive].standsOut = true;
    ladder_->present(std::move(bars), chosen.value_or(-1));
}

void ProofPage::showProof(int deadline, int latestDeadline, const ghosts::OnTime* onTime,
                          const QString& note) {
    delays_->hide();
    proof_->show();
    proof_->setSizePolicy(QSizePolicy::Preferred, onTime ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    const QSignalBlocker quiet(deadline_);
    deadline_->setMaximum(latestDeadline);
    setQuietly(deadline_, deadline);
    chartTitle_->setVisible(onTime != nullptr);
    chart_->setVisible(onTime != nullptr);
    if (onTime)
        chart_->present(onTime->counts, deadline, tr("step %1").arg(deadline));
    showMessage(note_, note);
}

void ProofPage::showDelays(const std::vector<ghosts::Delay>& delays, const QString& note) {
    proof_->hide();
    delays_->setVisible(!delays.empty());
    showMessage(note_, note);
    if (std::exchange(listed_, delays) == delays)
        return;
    delays_->clear();
    for (const ghosts::Delay& delay : delays)
        delays_->addItem(QString("%1: %2 %3")
                             .arg(delay.to == delay.from + 1
                                      ? tr("Step %1").arg(delay.to)
                                      : tr("Steps %1–%2").arg(delay.from + 1).arg(delay.to),
                                  nameOfGhost(delay.ghost), QString::fromStdString(ghosts::phraseOf(delay))));
}

void ProofPage::showStep(int step) {
    chart_->showStep(step);
}

} // namespace triptych::ui
