#include "ui/frame/play/progress_page.h"

#include "ui/frame/play/stars.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <utility>

namespace triptych::ui {

ProgressPage::ProgressPage(QAction* playDaily, QAction* reset)
    : solved_(makeLabel({}, LabelRole::Heading)), bar_(makeProgressBar(tr("Levels solved"))),
      more_(makeLabel({}, LabelRole::Muted)) {
    auto* key = new QFormLayout;
    key->setVerticalSpacing(3);
    key->setHorizontalSpacing(10);
    for (const auto& [stars, meaning] : {std::pair{3, tr("at par, without help")},
                                         {2, tr("short of par, without help")},
                                         {1, tr("with hints")},
                                         {0, tr("with Finish")}})
        key->addRow(new StarRow(stars), makeLabel(meaning, LabelRole::Muted));
    QBoxLayout* column =
        layOutPage(this, {solved_, bar_, more_, makeButton(playDaily), makeRule(), key, spacer()});
    column->addWidget(makeButton(reset), 0, Qt::AlignRight);
}

void ProgressPage::present(const Course::Summary& summary) {
    solved_->setText(tr("%1 of %2 levels solved").arg(summary.solved).arg(summary.lessons));
    bar_->setMaximum(summary.lessons);
    bar_->setValue(summary.solved);
    QStringList more{tr("Stars: %1 of %2.").arg(summary.stars).arg(summary.lessons * LevelResult::mostStars)};
    if (summary.daysInARow > 0)
        more << tr("Days in a row: %L1.").arg(summary.daysInARow);
    if (summary.endlessPlayed > 0)
        more << tr("Endless levels played: %L1.").arg(summary.endlessPlayed);
    more_->setText(more.join(' '));
}

LevelHeading::LevelHeading()
    : title_(makeLabel({}, LabelRole::Heading)), stars_(new StarRow), idea_(makeLabel()) {
    layOutColumn(this, {makeRow({{title_, 1}, stars_}), idea_}, 3, {13, 12, 13, 0});
}

void LevelHeading::present(const Level& level, const std::optional<LevelResult>& best) {
    setVisible(level.kind != Level::Kind::Own);
    title_->setText(level.title);
    idea_->setText(level.idea);
    stars_->setFilled(best ? best->stars() : 0);
    stars_->setToolTip(best ? tr("Your best: %1").arg(best->help.appendedTo(best->words))
                            : tr("Not solved yet"));
}

} // namespace triptych::ui
