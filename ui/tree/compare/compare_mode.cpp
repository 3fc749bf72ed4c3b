#include "ui/tree/compare/compare_mode.h"

#include "ui/tree/grove_scene.h"
#include "ui/tree/species_chooser.h"
#include "ui/tree/species_library.h"
#include "ui/tree/tree_scene.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/seed_editor.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>

namespace triptych::ui {

CompareMode::CompareMode(TabFrame& tab, TreeDocument& document, Nursery& nursery, QAction* isDrawn,
                         std::function<int()> seasonInView)
    : Mode(tab, {tr("Compare"), tr("Grow two seeds or species side by side"), "tree/compare", tr("Season"),
                 tr("Grow")}),
      document_(document), nursery_(nursery), isDrawn_(isDrawn), seasonInView_(std::move(seasonInView)),
      species_(new SpeciesChooser) {
    addViewOption(isDrawn);
    banner().addOption(makeCheckBox(isDrawn));
    addPage(buildPage(), tr("Rival"));
    watch({&nursery, &rivalTree_});
    connect(&timeline(), &Timeline::stepChanged, this, &CompareMode::showMeasures);
}

QWidget* CompareMode::buildPage() {
    QAction* roll = makeAction(this, "dice", tr("Roll a New Rival"), Qt::CTRL | Qt::Key_R);
    QAction* swap = makeAction(this, {}, tr("Swap"), Qt::Key_S, [this] { swapTrees(); });
    extendToolTip(swap, tr("Makes the rival your tree, and your tree the rival"));
    seed_ = new SeedEditor(roll);
    addCommands({roll, swap});
    banner().addButton(swap);
    const auto setSeed = [this](std::uint64_t seed) {
        rival_ = {seed, rival_->species};
        update();
    };
    connect(seed_, &SeedEditor::seedTyped, this, setSeed);
    connect(roll, &QAction::triggered, this, [setSeed] { setSeed(SeedEditor::roll()); });
    connect(species_, &SpeciesChooser::speciesChosen, this, [this](const tree::Species& species) {
        rival_ = {rival_->seed, species};
        update();
    });

    auto* form = new QFormLayout;
    form->addRow(tr("Seed"), seed_);
    form->addRow(tr("Species"), species_);
    auto* table = new QGridLayout;
    const QStringList names{tr("Branches"), tr("Fruit"), tr("Height"), tr("Width")};
    for (const int side : {0, 1}) {
        table->addWidget(makeLabel(side == 0 ? tr("Yours") : tr("Rival"), LabelRole::Heading), 0, side + 1,
                         Qt::AlignRight);
        for (int measure = 0; measure < measures; ++measure)
            table->addWidget(table_[measure][side] = new QLabel, measure + 1, side + 1, Qt::AlignRight);
    }
    for (int measure = 0; measure < measures; ++measure)
        table->addWidget(makeLabel(names[measure], LabelRole::Muted), measure + 1, 0);
    auto* page = new QWidget;
    layOutPage(page, {makeLabel(tr("The rival, on the right"), LabelRole::Heading), form, makeRule(), table,
                      spacer()});
    return page;
}

void CompareMode::enter() {
    const tree::Recipe& own = document_.state().recipe;
    if (!rival_ || *rival_ == own)
        rival_ = {own.seed + 1, own.species};
    seasonToShow_ = seasonInView_();
    canvas().fit();
}

void CompareMode::leave() {
    rivalTree_.release();
    shown_.clear();
    canvas().fit();
}

void CompareMode::run() {
    nursery_.start();
    rivalTree_.start();
    timeline().jumpTo(0);
    timeline().play();
}

void CompareMode::swapTrees() {
    swapped_ = {document_.state().recipe, *rival_};
    document_.edit(tr("Swap Trees"), [&](tree::SavedTree& saved) { saved.recipe = *rival_; });
}

QString CompareMode::titleOf(const tree::Recipe& recipe) {
    const QString name = nameOfSpecies(recipe.species);
    return tr("%1, seed %2").arg(name.isEmpty() ? tr("your species") : name, QString::number(recipe.seed));
}

void CompareMode::refresh() {
    // The rival is no part of the document, so this is what makes a swap, and its Undo, change both sides.
    if (swapped_ && *rival_ == document_.state().recipe)
        rival_ = *rival_ == swapped_->first    ? swapped_->second
                 : *rival_ == swapped_->second ? swapped_->first
                                               : *rival_;
    const auto rival = rivalTree_.of({*rival_, document_.state().seasons});
    runAction()->setEnabled(!isBusy());
    stopAction()->setEnabled(isBusy());
    seed_->setSeed(rival_->seed);
    species_->present(rival_->species);
    // The two before stay meanwhile, so that a quick regrowth does not flicker.
    if (!isBusy())
        shown_ = rival ? std::vector{nursery_.current(), rival->specimen} : std::vector<Specimen>();

    const TreeLook look{.isDrawn = isDrawn_->isChecked()};
    std::vector<GroveScene::Member> members;
    int seasons = shown_.empty() ? 0 : tree::maxSeason;
    for (const Specimen& specimen : shown_) {
        members.push_back({specimen, titleOf(specimen.history().recipe)});
        seasons = std::min(seasons, specimen.lastSeason());
    }
    setScene(members.empty() ? std::shared_ptr<const Scene>(
                                   std::make_shared<const TreeScene>(nursery_.current(), look, 0))
                             : std::make_shared<const GroveScene>(members, look, true));
    timeline().setLength(seasons);
    timeline().setPace(std::max(6.0, seasons / 20.0));
    if (!shown_.empty() && seasonToShow_)
        timeline().jumpTo(*std::exchange(seasonToShow_, std::nullopt));
    showMeasures();
}

void CompareMode::showMeasures() {
    const int season = timeline().step();
    for (std::size_t side = 0; side < shown_.size(); ++side) {
        const tree::Census& census = shown_[side].history().censuses[shown_[side].seasonAt(season)];
        const std::array values{census.branches, census.fruit, census.height(), census.width()};
        for (int measure = 0; measure < measures; ++measure)
            table_[measure][side]->setText(QString("%L1").arg(values[measure]));
    }
    const bool isWhole = timeline().length() == document_.state().seasons;
    banner().setVerdict({stopAction()->isEnabled() ? Tone::Working
                         : isWhole                 ? Tone::Proved
                                                   : Tone::Warning,
                         stopAction()->isEnabled() ? tr("Growing…")
                         : isWhole                 ? tr("Both grown to season %1").arg(timeline().length())
                                                   : tr("Stopped at season %1").arg(timeline().length()),
                         tr("Season %1").arg(season),
                         tr("Your tree and a rival, to one scale. Swap keeps the rival.")});
}

} // namespace triptych::ui
