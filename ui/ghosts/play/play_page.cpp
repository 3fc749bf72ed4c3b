#include "ui/ghosts/play/play_page.h"

#include "ui/widgets/bar_list.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>

namespace triptych::ui {

PlayPage::PlayPage() : race_(makeReadOnlyBars(tr("Steps against par"))) {
    auto* keys = new QFormLayout;
    keys->setVerticalSpacing(4);
    keys->setHorizontalSpacing(12);
    for (const auto& [gesture, effect] : {
             std::pair{tr("Drag a ghost"), tr("lays out its path")},
             {tr("Click a cell"), tr("sends it on; again, it waits")},
             {tr("Right click"), tr("clears its path")},
             {tr("A, B, C or N"), tr("chooses a ghost")},
             {tr("Arrows, W"), tr("set its move, or a wait")},
             {tr("With Shift"), tr("they add to its path")},
             {tr("Enter"), tr("takes the step")},
             {tr("Ctrl+Z"), tr("takes it back")},
         })
        keys->addRow(gesture, makeLabel(effect, LabelRole::Muted));
    QLabel* rules =
        makeLabel(tr("All ghosts move at once. No two may share a cell or swap cells."), LabelRole::Muted);
    layOutPage(this,
               {race_, makeRule(), makeLabel(tr("How to play"), LabelRole::Heading), rules, keys, spacer()});
}

void PlayPage::present(const Standing& standing, bool isLive) {
    const Theme theme = Theme::current();
    const auto par = hasSolution(standing.status) ? std::optional(standing.par) : std::nullopt;
    const auto bestEnd = isLive || standing.isWon ? standing.bestEnds.back() : std::nullopt;
    const double longest = std::max({1, standing.steps, par.value_or(0), bestEnd.value_or(0)});
    const auto barOf = [longest](const QString& label, std::optional<int> steps, QList<QColor> colours) {
        return BarList::Bar{label, steps.value_or(0) / longest, steps ? QString::number(*steps) : "?",
                            std::move(colours)};
    };
    std::vector bars{barOf(tr("Par"), par, {}), barOf(tr("Your steps"), standing.steps, {theme.accent})};
    bars.back().standsOut = true;
    if (isLive)
        bars.push_back(barOf(tr("Best finish"), bestEnd, {bestEnd == par ? theme.success : theme.warning}));
    race_->present(std::move(bars));
}

} // namespace triptych::ui
