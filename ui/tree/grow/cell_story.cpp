#include "ui/tree/grow/cell_story.h"

#include "ui/tree/tree_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::ui {

namespace {

QString nameOfBranch(const tree::History& history, tree::BranchId branch, int season) {
    const Cell place = history.branches[branch].place();
    const tree::Life* life = history.plot.at(place, season);
    const QString symbol = life ? QString(QLatin1Char(life->symbol(season))) : tr("a cell, since cut,");
    return tr("%1  at (%2, %3)").arg(symbol).arg(place.x).arg(place.y);
}

QString tellDeed(const tree::History& history, const tree::Deed& deed, int season) {
    const QString food = TreeTexts::amountOf(deed.food);
    switch (deed.kind) {
    case tree::Deed::Kind::Gathered:
        return tr("Light: gathered %1 with %2 above it.").arg(food).arg(deed.count);
    case tree::Deed::Kind::Received: return tr("Got %1 from its parent, which had no room.").arg(food);
    case tree::Deed::Kind::Grew:
        return tr("Growth: had food and room, so paid %1 for %2 (patterns with room: %3).")
            .arg(food, nameOfBranch(history, deed.offshoot, season), QString::number(deed.count));
    case tree::Deed::Kind::Shared:
        return tr("Sharing: had food but no room, so gave each offshoot %1.").arg(food);
    case tree::Deed::Kind::Ripened: break;
    }
    return tr("Ripening: had food but neither room nor offshoots, so became fruit.");
}

QString tellSeason(const tree::History& history, const tree::Life& life, const tree::FoodAccounts& accounts) {
    QStringList lines;
    bool hasActed = false;
    bool hadLight = false;
    for (const tree::Deed& deed : accounts.deeds) {
        if (deed.branch != life.id)
            continue;
        lines.append(tellDeed(history, deed, accounts.season));
        hadLight |= deed.kind == tree::Deed::Kind::Gathered;
        hasActed |= deed.kind != tree::Deed::Kind::Gathered && deed.kind != tree::Deed::Kind::Received;
    }
    if (life.born == accounts.season)
        lines.prepend(tr("Was born with no food. It gets its first turn next season."));
    else if (!hadLight)
        lines.prepend(tr("Light: none reaches below 64 cells."));
    if (life.born != accounts.season && !hasActed)
        lines.append(life.isFruit(accounts.season)
                         ? tr("Fruit keeps its food and grows no more.")
                         : tr("Waited: a branch costs %1, and it has less.")
                               .arg(TreeTexts::amountOf(history.recipe.species.cost)));
    return lines.join('\n');
}

} // namespace

CellStory::CellStory(QAction* close)
    : story_(new QWidget), title_(makeLabel({}, LabelRole::Heading)), deeds_(makeLabel()) {
    auto* form = new QFormLayout(story_);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    const auto addFact = [form](const QString& name) {
        QLabel* value = makeLabel();
        form->addRow(makeLabel(name, LabelRole::Muted), value);
        return value;
    };
    born_ = addFact(tr("Born"));
    shade_ = addFact(tr("Shade"));
    food_ = addFact(tr("Food"));
    parent_ = addFact(tr("Parent"));
    offshoots_ = addFact(tr("Offshoots"));
    form->addRow(makeRule());
    form->addRow(makeLabel(tr("This season"), LabelRole::Heading));
    form->addRow(deeds_);

    QBoxLayout* column = layOutColumn(this, {makeRow({{title_, 1}, makeToolButton(close)}), story_}, 2);
    column->addSpacing(6);
    column->addWidget(makeRule());
}

void CellStory::present(const tree::History& history, int season, Cell place,
                        const tree::FoodAccounts* accounts) {
    const tree::Life* life = history.plot.at(place, season);
    story_->setVisible(life != nullptr);
    if (!life)
        return title_->setText(tr("Nothing stands at (%1, %2) now").arg(place.x).arg(place.y));

    title_->setText((life->isFruit(season) ? tr("Fruit  %1") : tr("Branch  %1"))
                        .arg(nameOfBranch(history, life->id, season)));
    born_->setText(life->isFruit(season)
                       ? tr("season %1; fruit since season %2").arg(life->born).arg(life->ripened)
                       : tr("season %1").arg(life->born));
    const int shade = history.plot.shadeAt(place, season);
    shade_->setText(shade == 0   ? tr("none: it is in full sun")
                    : shade == 1 ? tr("1 cell above it")
                                 : tr("%1 cells above it").arg(shade));
    const tree::BranchId parent = history.branches[life->id].parent;
    parent_->setText(parent == tree::noBranch ? tr("none: it is the trunk")
                                              : nameOfBranch(history, parent, season));
    QStringList offshoots;
    for (const tree::BranchId offshoot : history.offshootsOf(life->id, season))
        offshoots.append(nameOfBranch(history, offshoot, season));
    offshoots_->setText(offshoots.isEmpty() ? tr("none") : offshoots.join('\n'));

    const bool isKnown = accounts && accounts->season == season;
    food_->setText(isKnown ? TreeTexts::amountOf(std::max(accounts->food[life->id], 0.0)) : "…");
    deeds_->setText(isKnown ? tellSeason(history, *life, *accounts) : "…");
}

} // namespace triptych::ui
