#include "ui/tree/grow/growth_page.h"

#include "ui/tree/species_chooser.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/seed_editor.h"

#include <QAction>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace triptych::ui {

GrowthPage::GrowthPage(TreeDocument& document, QWidget* snapshots, QWidget* story)
    : document_(document), story_(story), species_(new SpeciesChooser),
      challengeRules_(makeAction(this, {}, tr("Use the Challenge’s Rules"))),
      seasons_(makeSpinBox(tr("Seasons"), 1, tree::maxSeason)),
      seasonsError_(makeLabel({}, LabelRole::Error)),
      charts_{new GrowthChart(GrowthChart::Measures::Cells), new GrowthChart(GrowthChart::Measures::Size)},
      cuts_(new QListWidget), cutsSection_(buildCuts()) {
    challengeRules_->setToolTip(
        tr("Grows the species “default”, which has the rules of the original puzzle"));
    connect(species_, &SpeciesChooser::speciesChosen, &document, &TreeDocument::setSpecies);
    connect(challengeRules_, &QAction::triggered, this,
            [this] { document_.setSpecies(tree::Recipe().species); });
    QAction* roll = makeAction(this, "dice", tr("Roll a New Seed"), Qt::CTRL | Qt::Key_R,
                               [this] { document_.setSeed(SeedEditor::roll()); });
    addActions({roll, challengeRules_});
    seed_ = new SeedEditor(roll);
    connect(seed_, &SeedEditor::seedTyped, &document, &TreeDocument::setSeed);
    seasons_->setToolTip(tr("How long the tree grows, up to %1 seasons").arg(tree::maxSeason));
    connect(seasons_, &QSpinBox::valueChanged, this, &GrowthPage::setSeasons);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Species"), makeColumn({species_, makeButton(challengeRules_)}, 4));
    form->addRow(tr("Seed"), seed_);
    form->addRow(tr("Seasons"), seasons_);
    form->addRow(tr("Snapshots"), snapshots);
    layOutPage(this, {story, form, seasonsError_, cutsSection_, {charts_[0], 1}, {charts_[1], 1}, spacer()});
    for (const GrowthChart* chart : charts_)
        connect(chart, &GrowthChart::seasonChosen, this, &GrowthPage::seasonChosen);
    connect(&document, &DocumentBase::changed, this, &GrowthPage::followDocument);
    followDocument();
}

QWidget* GrowthPage::buildCuts() {
    cuts_->setAccessibleName(tr("Cuts"));
    cuts_->setFixedHeight(2 * fontMetrics().height() + 20);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(cuts_, chosen, this, [this](const QListWidgetItem* item) {
            emit seasonChosen(document_.state().recipe.cuts[cuts_->row(item)].season);
        });
    QAction* remove = makeAction(this, "delete", tr("Take Back This Cut"), {}, [this] {
        const int row = cuts_->currentRow() >= 0 ? cuts_->currentRow() : cuts_->count() - 1;
        document_.edit(tr("Take Back Cut"), [row](tree::SavedTree& saved) {
            saved.recipe.cuts.erase(saved.recipe.cuts.begin() + row);
        });
    });

    auto* section = new QWidget;
    layOutRow(section, {cuts_, {makeToolButton(remove), 0, Qt::AlignTop}}, 4);
    return section;
}

void GrowthPage::present(const tree::Tree& grown, int season, bool showsStory) {
    story_->setVisible(showsStory);
    for (GrowthChart* chart : charts_) {
        chart->present(grown, season);
        chart->setVisible(!showsStory);
    }
}

void GrowthPage::setSeasons(int seasons) {
    const std::vector<int>& snapshots = document_.state().snapshots;
    if (const auto latest = std::ranges::max_element(snapshots);
        latest != snapshots.end() && *latest > seasons) {
        setQuietly(seasons_, document_.state().seasons);
        return showMessage(
            seasonsError_,
            tr("There is a snapshot at season %1. Remove it from the list first.").arg(*latest));
    }
    document_.edit(tr("Change Seasons"), [=](tree::SavedTree& saved) { saved.seasons = seasons; });
    emit seasonChosen(seasons);
}

void GrowthPage::followDocument() {
    const tree::SavedTree& saved = document_.state();
    species_->present(saved.recipe.species);
    challengeRules_->setVisible(saved.recipe.species != tree::Recipe().species);
    seed_->setSeed(saved.recipe.seed);
    setQuietly(seasons_, saved.seasons);
    showMessage(seasonsError_, {});
    cuts_->clear();
    for (const tree::Cut& cut : saved.recipe.cuts)
        cuts_->addItem(tr("Cut at (%1, %2) in season %3").arg(cut.place.x).arg(cut.place.y).arg(cut.season));
    cutsSection_->setVisible(!saved.recipe.cuts.empty());
}

} // namespace triptych::ui
