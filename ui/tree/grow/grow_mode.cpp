#include "ui/tree/grow/grow_mode.h"

#include "core/tree/season_list.h"
#include "ui/frame/tab_frame.h"
#include "ui/tree/grove_scene.h"
#include "ui/tree/grow/cell_story.h"
#include "ui/tree/grow/growth_page.h"
#include "ui/tree/grow/seeds_page.h"
#include "ui/tree/grow/snapshots_row.h"
#include "ui/tree/grow/species_page.h"
#include "ui/tree/tree_scene.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QSettings>
#include <QToolBar>

namespace triptych::ui {

GrowMode::GrowMode(TabFrame& tab, TreeDocument& document, Nursery& nursery)
    : Mode(tab, {tr("Grow"), tr("Grow a tree, look into it and prune it"), "tree", tr("Season"), tr("Grow")}),
      document_(document), nursery_(nursery),
      seasonAccounts_(
          {.work =
               [](const auto& key, const auto& task) {
                   return tree::foodAccountsAt(key.first.history(), key.second, task.budget)
                       .value_or(tree::FoodAccounts{});
               },
           .isTimed = false,
           .bytes = [](const auto& key, const tree::FoodAccounts&) { return key.first.history().bytes(); }}),
      shown_(nursery.current()),
      colouring_(
          makeComboBox(tr("Colour by"), {tr("Colour by age"), tr("Colour by light"), tr("Colour by food")})),
      isDrawn_(makeSwitch(this, tr("Drawn view"), Qt::Key_D, "tree/isDrawn", false)),
      markNew_(makeSwitch(this, tr("Mark What Is New"), Qt::Key_N, "tree/markNew", true)),
      followCrown_(makeSwitch(this, tr("Follow the Crown"), Qt::Key_F, "tree/followCrown", false)),
      sideBySide_(makeSwitch(this, tr("Show Side by Side"), Qt::Key_V)), seedsPage_(new SeedsPage(document)),
      speciesPage_(new SpeciesPage(document)) {
    buildTools();
    buildPages();
    watch({&nursery, &seasonAccounts_});
    connect(&timeline(), &Timeline::stepChanged, this, [this] {
        sideBySide_->setChecked(false);
        update();
    });
}

void GrowMode::buildTools() {
    const auto onClick = [this](void (GrowMode::*act)(Cell)) {
        return [this, act](Cell place) {
            const auto gallery = std::dynamic_pointer_cast<const GroveScene>(canvas().scene());
            if (!gallery)
                (this->*act)(flipped(place));
            else if (const auto chosen = gallery->seasonUnder(place))
                goToSeason(*chosen);
        };
    };
    Tools tools;
    append<ClickTool>(tools,
                      {"pointer", tr("Inspect"), Qt::Key_I,
                       tr("Click a cell to see its story. Drag to pan, and turn the wheel to zoom."),
                       ToolInfo::Labelled, true},
                      onClick(&GrowMode::inspect));
    append<ClickTool>(tools,
                      {"scissors", tr("Prune"), Qt::Key_X,
                       tr("Click a branch to cut it in this season, with all that grew from it."),
                       ToolInfo::Labelled, true},
                      onClick(&GrowMode::prune), std::bind_front(&GrowMode::previewOfCut, this));
    addTools(std::move(tools));

    colouring_->setFocusPolicy(Qt::TabFocus);
    colouring_->setCurrentIndex(
        qBound(0, QSettings().value("tree/colouring").toInt(), colouring_->count() - 1));
    connect(colouring_, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue("tree/colouring", index);
        update();
    });
    toolBar().addSeparator();
    toolBar().addWidget(colouring_);
    banner().addOption(makeCheckBox(isDrawn_));

    for (QAction* option : {isDrawn_, markNew_, followCrown_, sideBySide_})
        addViewOption(option);
    for (const QAction* option : {followCrown_, sideBySide_})
        connect(option, &QAction::toggled, &canvas(), &GridCanvas::fit);
}

void GrowMode::buildPages() {
    QAction* bookmark =
        makeAction(this, "bookmark", tr("Bookmark This Season"), Qt::Key_B, [this] { toggleBookmark(); });
    auto* snapshots = new SnapshotsRow(document_, bookmark, sideBySide_);
    connect(snapshots, &SnapshotsRow::exportRequested, &tab(), &Tab::exportRequested);
    QAction* closeStory = makeAction(this, "close", tr("Close the Cell’s Story"), {}, [this] {
        selected_.reset();
        update();
    });
    story_ = new CellStory(closeStory);
    growthPage_ = new GrowthPage(document_, snapshots, story_);
    connect(growthPage_, &GrowthPage::seasonChosen, this, &GrowMode::goToSeason);
    connect(&timeline(), &Timeline::overshot, this, [this](int typed) {
        if (typed > tree::maxSeason)
            return emit tab().complained(tr("A tree has a limit of %L1 seasons.").arg(tree::maxSeason));
        if (typed > document_.state().seasons)
            return growthPage_->setSeasons(typed);
        nursery_.start();
        goToSeason(typed);
    });
    addCommands(growthPage_->actions() << bookmark << snapshots->commonScaleAction());
    addPage(growthPage_, tr("Tree"));
    addPage(seedsPage_, tr("Seeds"));
    addPage(speciesPage_, tr("Species"));
    connect(speciesPage_, &SpeciesPage::importRequested, &tab(), &Tab::openRequested);
    connect(speciesPage_, &SpeciesPage::exportRequested, &tab(), &Tab::exportRequested);
}

void GrowMode::run() {
    playsAfterGrowth_ = true;
    nursery_.start();
    goToSeason(0);
}

void GrowMode::showNewTree() {
    selected_.reset();
    goToSeason(document_.state().seasons);
}

void GrowMode::showSpeciesPage() {
    showPage(speciesPage_);
    speciesPage_->followDocument();
}

void GrowMode::inspect(Cell place) {
    selected_ = nursery_.current().history().plot.at(place, season()) ? std::optional(place) : std::nullopt;
    if (selected_)
        showPage(growthPage_);
    update();
}

void GrowMode::prune(Cell place) {
    if (nursery_.isGrowing() || !nursery_.current().history().plot.at(place, season()))
        return;
    if (place == Cell{})
        return emit tab().complained(tr("The trunk cannot be cut. Cut a branch above it."));
    if (document_.state().recipe.cuts.size() == tree::SavedTree::maxCuts)
        return emit tab().complained(tr("A tree has a limit of %L1 cuts.").arg(tree::SavedTree::maxCuts));
    timeline().pause();
    const tree::History& history = nursery_.current().history();
    const std::size_t cells =
        tree::limbIn(history, *nursery_.current().skeletonAt(season()), history.plot.at(place, season())->id)
            .size();
    emit tab().informed((cells == 1 ? tr("Cut 1 cell.") : tr("Cut %L1 cells.").arg(cells)) + ' ' +
                        (season() < history.lastSeason()
                             ? tr("Play on to see the tree regrow.")
                             : tr("Add seasons, or cut in an earlier one, to see it regrow.")));
    document_.edit(tr("Prune"),
                   [&](tree::SavedTree& saved) { saved.recipe.cuts.push_back({season(), place}); });
}

Layers GrowMode::previewOfCut(Cell onCanvas) const {
    if (nursery_.isGrowing() || sideBySide_->isChecked() || timeline().isPlaying())
        return {};
    const Specimen& specimen = nursery_.current();
    const tree::Life* life = specimen.history().plot.at(flipped(onCanvas), season());
    return life && life->id != 0 ? Layers{fallingLimbLayer(specimen, season(), life->id)} : Layers();
}

void GrowMode::toggleBookmark() {
    document_.edit(tr("Bookmark"), [now = season()](tree::SavedTree& saved) {
        std::vector<int>& list = saved.snapshots;
        if (std::erase(list, now) == 0 && now <= saved.seasons && list.size() < tree::maxListedSeasons)
            list.insert(std::ranges::find_if(list, [now](int listed) { return listed > now; }), now);
    });
}

void GrowMode::goToSeason(int season) {
    seasonAfterGrowth_ = season;
    sideBySide_->setChecked(false);
    update();
}

void GrowMode::refreshTimeline() {
    const tree::SavedTree& saved = document_.state();
    std::vector<TimelineMark> marks;
    marks.reserve(saved.snapshots.size() + saved.recipe.cuts.size());
    for (const int listed : saved.snapshots)
        marks.push_back({listed, TimelineMark::Kind::Bookmark});
    for (const tree::Cut& cut : saved.recipe.cuts)
        marks.push_back({cut.season, TimelineMark::Kind::Alarm});
    timeline().setMarks(std::move(marks));
    if (nursery_.isGrowing())
        return;
    // Each of these can come back here through the timeline's signals.
    const auto wanted = std::exchange(seasonAfterGrowth_, std::nullopt);
    const bool plays = std::exchange(playsAfterGrowth_, false);
    const int seasons = nursery_.current().lastSeason();
    timeline().setLength(seasons);
    timeline().setPace(std::max(6.0, seasons / 20.0));
    if (wanted)
        timeline().jumpTo(*wanted);
    if (plays)
        timeline().play();
}

void GrowMode::refreshAccounts(bool isWanted) {
    const bool isNewTree = shown_ != nursery_.current();
    shown_ = nursery_.current();
    if (isNewTree || !isWanted) {
        seasonAccounts_.release();
        accounts_.reset();
    }
    if (seasonAccounts_.value())
        accounts_ = seasonAccounts_.value();
    // A job under way is left to finish, or none ever would while the timeline plays.
    if (!isWanted || seasonAccounts_.isBusy())
        return;
    if (const auto known = seasonAccounts_.of({shown_, season()}))
        accounts_ = known;
}

void GrowMode::refreshScene() {
    const Specimen& specimen = nursery_.current();
    const bool isDrawn = isDrawn_->isChecked();
    const auto colouring = static_cast<Colouring>(colouring_->currentIndex());
    colouring_->setEnabled(!isDrawn);
    markNew_->setEnabled(!isDrawn);
    refreshAccounts(selected_ || (colouring == Colouring::Food && !isDrawn));

    std::vector<GroveScene::Member> snapshots;
    for (const int listed : document_.state().snapshots)
        if (listed <= specimen.lastSeason())
            snapshots.push_back({specimen, tr("Season %1").arg(listed), listed});
    sideBySide_->setEnabled(!snapshots.empty());
    TreeLook look{colouring, markNew_->isChecked(), followCrown_->isChecked(), selected_, accounts_, isDrawn};
    if (sideBySide_->isChecked() && !snapshots.empty()) {
        // Food is known for one season at a time, so several show age in its place.
        look = {.colouring = colouring == Colouring::Food ? Colouring::Age : colouring, .isDrawn = isDrawn};
        setScene(std::make_shared<GroveScene>(snapshots, look, document_.state().commonScale,
                                              std::make_shared<TreeScene>(specimen, look)));
    } else {
        setScene(std::make_shared<TreeScene>(specimen, look));
    }
    if (isDrawn)
        setLegend({{tr("A limb is as thick as what it carries. Leaves are living tips.")}});
    else
        setLegend(legendOf(look.colouring, look.marksNew));
}

void GrowMode::refresh() {
    refreshTimeline();
    refreshScene();
    const tree::Tree& grown = nursery_.current().tree();
    runAction()->setEnabled(!nursery_.isGrowing());
    stopAction()->setEnabled(nursery_.isGrowing());
    banner().setVerdict(TreeTexts::verdict(nursery_, season()));
    banner().setProgress(static_cast<double>(nursery_.seasonsSoFar()) / nursery_.seasonsOrdered());
    growthPage_->present(grown, season(), selected_.has_value());
    seedsPage_->showSeason(season());
    if (selected_)
        story_->present(grown.history(), season(), *selected_, accounts_.get());
}

int GrowMode::season() const {
    return std::min(timeline().step(), nursery_.current().lastSeason());
}

} // namespace triptych::ui
