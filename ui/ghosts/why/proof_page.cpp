#include "ui/ghosts/why/proof_page.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QSpinBox>

#include <ranges>

namespace triptych::ui {
namespace {

BarList::Bar barOf(const ghosts::Rung& rung, bool isAll, int longest) {
    constexpr std::size_t mostNamed = 3;
    const auto count = static_cast<int>(rung.ghosts.size());
    BarList::Bar bar{count > 1 && isAll ? tr("all %L1").arg(count) : tr("%L1 of them").arg(count)};
    QStringList names;
    for (const int ghost : rung.ghosts | std::views::take(mostNamed + 1)) {
        names.append(nameOfGhost(ghost));
        bar.colours.append(HouseInks::fillOf(ghost));
    }
    if (rung.ghosts.size() <= mostNamed)
        bar.label = count == 1 ? tr("%1 alone").arg(names.front()) : names.join(" + ");

    const ghosts::Solution& solution = rung.solution;
    bar.length =
        solution.status == Status::Impossible ? 1 : solution.lowerBound / static_cast<double>(longest);
    bar.value = solution.status == Status::Impossible ? tr("never")
                : solution.status == Status::Optimal  ? QString::number(solution.lowerBound)
                                                      : QString("≥ %1").arg(solution.lowerBound);
    bar.toolTip = tr("Play the best plan of %1 without the other ghosts").arg(namesOfGhosts(rung.ghosts));
    return bar;
}

} // namespace

ProofPage::ProofPage()
    : content_(new QWidget), ladder_(new BarList(tr("Ladder"))), deadline_(makeSpinBox(tr("Deadline"), 0, 0)),
      deadlineRow_(makeFieldRow(deadline_->accessibleName(), deadline_)), note_(makeLabel()) {
    deadline_->setToolTip(tr("The step by which all must be home"));
    QLabel* heading = makeLabel(tr("Steps that each group needs"), LabelRole::Heading);
    layOutColumn(content_, {heading, ladder_, makeRule(), deadlineRow_, note_, spacer(1)}, 6);
    layOutPage(this, {content_});

    connect(ladder_, &BarList::barChosen, this, &ProofPage::rungChosen);
    connect(deadline_, &QSpinBox::valueChanged, this, &ProofPage::deadlineChosen);
}

void ProofPage::showLadder(const ghosts::Ladder* ladder) {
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
    ladder_->present(std::move(bars));
}

Chart ProofPage::ladderChart() const {
    std::vector<BarList::Bar> bars = ladder_->bars();
    for (BarList::Bar& bar : bars)
        bar.toolTip.clear();
    return barsChart(tr("Steps that each group needs"), std::move(bars), Chart::Role::SlideInset);
}

void ProofPage::showProof(int deadline, std::optional<int> latestDeadline, const QString& note) {
    deadlineRow_->setVisible(latestDeadline.has_value());
    const QSignalBlocker quiet(deadline_);
    deadline_->setMaximum(latestDeadline.value_or(deadline));
    setQuietly(deadline_, deadline);
    showMessage(note_, note);
}

} // namespace triptych::ui
