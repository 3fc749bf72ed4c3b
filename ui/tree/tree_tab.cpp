#include "ui/tree/tree_tab.h"

#include "core/tree/season_list.h"
#include "ui/tree/cell_page.h"
#include "ui/tree/gallery_scene.h"
#include "ui/tree/growth_page.h"
#include "ui/tree/legend.h"
#include "ui/tree/snapshots_page.h"
#include "ui/tree/species_page.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/seed_editor.h"

#include <QAction>
#include <QComboBox>
#include <QSettings>
#include <QToolBar>

namespace triptych::ui {

TreeTab::TreeTab()
    : TabFrame(TreeTexts::tabInfo(), tr("Season"), tr("Grow")), colouring_(new QComboBox),
      legend_(new Legend),
      markNew_(makeSwitch(this, "sparkle", tr("Mark What Is New"), Qt::Key_N, "tree/markNew", true)),
      followCrown_(makeSwitch(this, "follow", tr("Follow the Crown"), Qt::Key_F, "tree/followCrown", false)),
      sideBySide_(makeAction(this, "side-by-side", tr("Show Side by Side"), Qt::Key_V)),
      growthPage_(new GrowthPage(document_)), cellPage_(new CellPage) {
    attach(document_);
    buildTools();
    buildPages();
    connect(&document_, &DocumentBase::changed, this, &TreeTab::followDocument);
    connect(&nursery_, &Nursery::grown, this, &TreeTab::followGrowth);
    connect(&nursery_, &Nursery::changed, this, &TreeTab::refresh);
    connect(&nursery_, &Nursery::failed, this, &Tab::complained);
    connect(&timeline(), &Timeline::stepChanged, this, [this] {
        sideBySide_->setChecked(false);
        refresh();
    });
    followDocument();
}

void TreeTab::buildTools() {
    const auto onClick = [this](void (TreeTab::*act)(Cell)) {
        return [this, act](const Stroke& stroke) {
            if (!stroke.isFirst || stroke.erases)
                return;
            const auto gallery = std::dynamic_pointer_cast<const GalleryScene>(canvas().scene());
            if (!gallery)
                (this->*act)(flipped(stroke.current));
            else if (const auto chosen = gallery->seasonUnder(stroke.current))
                goToSeason(*chosen);
        };
    };
    addTool({"pointer", tr("Inspect"), Qt::Key_I,
             tr("Click a cell to see its story. Drag to pan, and turn the wheel to zoom."),
             onClick(&TreeTab::inspect), true});
    addTool({"scissors", tr("Prune"), Qt::Key_X,
             tr("Click a branch to cut it in this season, with all that grew from it."),
             onClick(&TreeTab::prune), true});

    colouring_->setAccessibleName(tr("Colour by"));
    colouring_->setFocusPolicy(Qt::TabFocus);
    colouring_->addItems({tr("Colour by age"), tr("Colour by light"), tr("Colour by food")});
    colouring_->setCurrentIndex(
        qBound(0, QSettings().value("tree/colouring").toInt(), colouring_->count() - 1));
    connect(colouring_, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue("tree/colouring", index);
        refresh();
    });
    toolBar().addSeparator();
    toolBar().addWidget(colouring_);
    toolBar().addWidget(legend_);

    sideBySide_->setCheckable(true);
    for (QAction* option : {markNew_, followCrown_, sideBySide_}) {
        addViewOption(option);
        connect(option, &QAction::toggled, this, &TreeTab::refresh);
        if (option != markNew_)
            connect(option, &QAction::toggled, &canvas(), &GridCanvas::fit);
    }
}

void TreeTab::buildPages() {
    QAction* bookmark = makeAction(this, "bookmark", tr("Bookmark This Season"), Qt::Key_B);
    connect(bookmark, &QAction::triggered, this, &TreeTab::toggleBookmark);
    auto* snapshotsPage = new SnapshotsPage(document_, bookmark, sideBySide_);
    connect(snapshotsPage, &SnapshotsPage::exportRequested, this, &Tab::exportRequested);
    connect(growthPage_, &GrowthPage::seasonChosen, this, &TreeTab::goToSeason);
    connect(&timeline(), &Timeline::overshot, this, [this](int typed) {
        if (typed > tree::maxSeason)
            return emit complained(tr("A tree has a limit of %L1 seasons.").arg(tree::maxSeason));
        if (typed > document_.state().seasons)
            return growthPage_->setSeasons(typed);
        nursery_.regrow();
        goToSeason(typed);
    });
    addCommands(growthPage_->actions() << bookmark);
    addPage(growthPage_, tr("Tree"));
    addPage(cellPage_, tr("Cell"));
    addPage(snapshotsPage, tr("Snapshots"));
    addPage(new SpeciesPage(document_), tr("Species"));
}

void TreeTab::clear() {
    open({.recipe = {SeedEditor::roll()}});
}

Reader TreeTab::reader() {
    return {[](std::string_view text) {
                return text.starts_with("Season ") || text.starts_with("season,branches,");
            },
            [this](const Source& source) -> Opening {
                if (!source.isDocument)
                    throw InputError(
                        1, 1,
                        tr("a tree opens only from a .triptych document, since snapshots and "
                           "statistics do not hold its seed; for a house or a board, go to its tab first")
                            .toStdString());
                return {[this, saved = tree::readSavedTree(source.text)] { open(saved); }};
            }};
}

std::function<std::string()> TreeTab::saver() const {
    return [saved = document_.snapshot()] { return tree::writeSavedTree(*saved); };
}

std::vector<TextExport> TreeTab::textExports() const {
    return TreeTexts::exports(document_.state(), nursery_, season());
}

void TreeTab::run() {
    playsAfterGrowth_ = true;
    if (!nursery_.isFullGrown())
        nursery_.regrow();
    goToSeason(0);
}

void TreeTab::open(const tree::SavedTree& saved) {
    selected_.reset();
    document_.replace(tr("Replace Tree"), saved);
    goToSeason(saved.seasons);
    canvas().fit();
}

void TreeTab::inspect(Cell place) {
    selected_ = nursery_.current().history().plot.at(place, season()) ? std::optional(place) : std::nullopt;
    if (selected_)
        showPage(cellPage_);
    refresh();
}

void TreeTab::prune(Cell place) {
    if (nursery_.isGrowing() || !nursery_.current().history().plot.at(place, season()))
        return;
    if (place == Cell{})
        return emit complained(tr("The trunk cannot be cut. Cut a branch above it."));
    if (document_.state().recipe.cuts.size() == tree::SavedTree::maxCuts)
        return emit complained(tr("A tree has a limit of %L1 cuts.").arg(tree::SavedTree::maxCuts));
    timeline().pause();
    const tree::History& history = nursery_.current().history();
    const std::size_t cells = history.limbOf(history.plot.at(place, season())->id, season()).size();
    emit informed((cells == 1 ? tr("Cut 1 cell.") : tr("Cut %L1 cells.").arg(cells)) + ' ' +
                  (season() < history.lastSeason()
                       ? tr("Play on to see the tree regrow.")
                       : tr("Add seasons, or cut in an earlier one, to see it regrow.")));
    document_.edit(tr("Prune"),
                   [&](tree::SavedTree& saved) { saved.recipe.cuts.push_back({season(), place}); });
}

void TreeTab::toggleBookmark() {
    document_.edit(tr("Bookmark"), [now = season()](tree::SavedTree& saved) {
        std::vector<int>& list = saved.snapshots;
        if (std::erase(list, now) == 0 && now <= saved.seasons && list.size() < tree::maxListedSeasons)
            list.insert(std::ranges::find_if(list, [now](int listed) { return listed > now; }), now);
    });
}

void TreeTab::goToSeason(int season) {
    seasonAfterGrowth_ = season;
    sideBySide_->setChecked(false);
    if (!nursery_.isGrowing())
        followGrowth();
}

void TreeTab::followDocument() {
    const tree::SavedTree& saved = document_.state();
    std::vector<TimelineMark> marks;
    marks.reserve(saved.snapshots.size() + saved.recipe.cuts.size());
    for (const int listed : saved.snapshots)
        marks.push_back({listed, TimelineMark::Kind::Bookmark});
    for (const tree::Cut& cut : saved.recipe.cuts)
        marks.push_back({cut.season, TimelineMark::Kind::Alarm});
    timeline().setMarks(std::move(marks));
    nursery_.order(saved.recipe, saved.seasons);
    refresh();
}

void TreeTab::followGrowth() {
    const int seasons = nursery_.current().lastSeason();
    timeline().setLength(seasons);
    timeline().setPace(std::max(6.0, seasons / 20.0));
    if (const auto wanted = std::exchange(seasonAfterGrowth_, std::nullopt))
        timeline().jumpTo(*wanted);
    if (std::exchange(playsAfterGrowth_, false))
        timeline().play();
    refresh();
}

void TreeTab::refresh() {
    const tree::Tree& grown = nursery_.current();
    const auto colouring = static_cast<Colouring>(colouring_->currentIndex());
    nursery_.watch(selected_ || colouring == Colouring::Food ? std::optional(season()) : std::nullopt);

    std::vector<int> listed = document_.state().snapshots;
    std::erase_if(listed, [&](int later) { return later > grown.lastSeason(); });
    sideBySide_->setEnabled(!listed.empty());
    if (sideBySide_->isChecked() && !listed.empty()) {
        // Food is known for one season at a time, so a gallery shows age in its place.
        const TreeLook look{colouring == Colouring::Food ? Colouring::Age : colouring};
        setScene(
            std::make_shared<GalleryScene>(TreeScene(grown, look), listed, document_.state().commonScale));
        legend_->setColouring(look.colouring, false);
    } else {
        setScene(std::make_shared<TreeScene>(grown, TreeLook{colouring, markNew_->isChecked(),
                                                             followCrown_->isChecked(), selected_,
                                                             nursery_.ledger()}));
        legend_->setColouring(colouring, markNew_->isChecked());
    }

    setBusy(nursery_.isGrowing());
    banner().setVerdict(TreeTexts::verdict(nursery_, season()));
    banner().setProgress(static_cast<double>(nursery_.seasonsSoFar()) / nursery_.seasonsOrdered());
    growthPage_->present(grown, season());
    cellPage_->present(grown.history(), season(), selected_, nursery_.ledger().get());
}

int TreeTab::season() const {
    return std::min(timeline().step(), nursery_.current().lastSeason());
}

} // namespace triptych::ui
