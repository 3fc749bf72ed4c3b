#include "ui/tiling/why/race_page.h"

#include "ui/tiling/why/race.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>

namespace triptych::ui {
namespace {

QString endingOf(const tiling::Backtracking& record, int runner) {
    using End = tiling::Backtracking::End;
    const QString ending =
        (record.end == End::Tiled       ? tr("%1 finds a tiling after laying %L2 pieces.")
         : record.end == End::Exhausted ? tr("%1 shows that there is no tiling after laying %L2 pieces.")
                                        : tr("%1 was given up after laying %L2 pieces."))
            .arg(Race::nameOfRunner(runner))
            .arg(record.laid);
    return record.isRecordWhole
               ? ending
               : ending + ' ' + tr("Its first %L1 steps are shown.").arg(record.steps.size() - 1);
}

} // namespace

RacePage::RacePage() : deadEnds_(makeReadOnlyBars(tr("Dead ends"))), endings_(makeLabel()) {
    QLabel* about =
        makeLabel(tr("One search takes the cells in reading order. The other takes the cell over which the "
                     "fewest pieces fit, and so meets a dead end as soon as it has made one. Both look for "
                     "any tiling, even or not, and try pieces in the order that the board's seed gives."),
                  LabelRole::Muted);
    layOutPage(this, {makeLabel(tr("Dead ends in all"), LabelRole::Heading), deadEnds_, endings_, makeRule(),
                      about, spacer()});
}

void RacePage::present(const Race* race) {
    std::vector<BarList::Bar> bars;
    QStringList endings;
    for (const int runner : {0, 1}) {
        BarList::Bar& bar = bars.emplace_back(BarList::Bar{
            runner == 0 ? tr("First empty") : tr("Most constrained"), 0, "…", {Theme::current().danger}});
        if (!race)
            continue;
        const tiling::Backtracking& record = race->runners[runner];
        const auto most = std::max<std::int64_t>({race->runners[0].deadEnds, race->runners[1].deadEnds, 1});
        bar.length = static_cast<double>(record.deadEnds) / static_cast<double>(most);
        bar.value = (record.end == tiling::Backtracking::End::GivenUp ? QString("≥ %L1") : QString("%L1"))
                        .arg(record.deadEnds);
        endings << endingOf(record, runner);
    }
    deadEnds_->present(std::move(bars));
    showMessage(endings_, endings.join(' '));
}

} // namespace triptych::ui
