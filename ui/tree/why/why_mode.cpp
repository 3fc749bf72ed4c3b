#include "ui/tree/why/why_mode.h"

#include "ui/frame/tab_frame.h"
#include "ui/tree/pattern_picture.h"
#include "ui/tree/tree_scene.h"
#include "ui/tree/tree_texts.h"
#include "ui/tree/why/story_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace triptych::ui {
namespace {

class StoryScene : public Scene {
public:
    explicit StoryScene(std::shared_ptr<const Telling> telling)
        : Scene(storyLayers(telling)), telling_(std::move(telling)) {}

    QRect bounds(double) const override {
        // With some sky for the light to fall from.
        return (telling_->specimen.extentAt(telling_->story.season) |
                telling_->specimen.extentAt(telling_->story.season - 1))
            .adjusted(-1, -2, 1, 0);
    }
    double cellAspect() const override { return treeCellAspect; }
    bool standsOnGround() const override { return true; }
    QString caption(int step) const override {
        const Verdict verdict = StoryTexts::verdictAt(*telling_, step);
        return verdict.badge + ". " + verdict.headline;
    }
    QString describe(Cell place, double) const override { return TreeTexts::nameOfPlace(place); }

private:
    std::shared_ptr<const Telling> telling_;
};

} // namespace

TreeWhyMode::TreeWhyMode(TabFrame& tab, Nursery& nursery, std::function<int()> seasonInView)
    : Mode(tab, {tr("Why"), tr("Step through one season, rule by rule"), "tree/why", tr("Step"),
                 tr("Play the Season")}),
      nursery_(nursery), seasonInView_(std::move(seasonInView)),
      tellings_({.work = [](const auto& key, const auto& task) -> std::optional<Telling> {
                     const auto& [specimen, season] = key;
                     const auto accounts = tree::foodAccountsAt(specimen.history(), season, task.budget);
                     if (!accounts)
                         return std::nullopt;
                     return Telling{specimen, tree::storyOf(*accounts, specimen.history().recipe.species)};
                 },
                 .isTimed = false,
                 .isFinal = &std::optional<Telling>::has_value,
                 .bytes = [](const auto& key, const auto&) { return key.first.history().bytes(); }}),
      seasonBox_(makeSpinBox(tr("Season to explain"), 1, 1)), rule_(makeLabel()),
      patternsSection_(new QWidget), patterns_(new PatternPicture(false)) {
    addTool(std::make_unique<ClickTool>(
        ToolInfo{"pointer", tr("Inspect"), Qt::Key_I,
                 tr("Step with the arrow keys, or click a cell to go to its turn. Turn the wheel to zoom."),
                 ToolInfo::Labelled, true},
        [this](Cell place) { goToTurnOf(flipped(place)); }));
    addPage(buildPage(), tr("Season"));
    watch(nursery);
    watch(tellings_);
    connect(seasonBox_, &QSpinBox::valueChanged, this, [this](int season) {
        season_ = season;
        update();
    });
    connect(&timeline(), &Timeline::stepChanged, this, &TreeWhyMode::showStep);
}

QWidget* TreeWhyMode::buildPage() {
    rule_->setMinimumHeight(3 * rule_->fontMetrics().lineSpacing() + 2);
    rule_->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout(patternsSection_);
    row->setContentsMargins({});
    row->addWidget(patterns_);
    row->addWidget(makeLabel(tr("The cell's patterns. Those with room are green, the one picked is filled "
                                "in, and grey ones lead to "
                                "a cell that is taken."),
                             LabelRole::Muted),
                   1);
    auto* page = new QWidget;
    QVBoxLayout* column = makePageLayout(page);
    column->addWidget(makeFieldRow(seasonBox_->accessibleName(), seasonBox_));
    column->addWidget(makeRule());
    column->addWidget(makeLabel(tr("The rule"), LabelRole::Heading));
    column->addWidget(rule_);
    column->addWidget(patternsSection_);
    column->addStretch();
    return page;
}

void TreeWhyMode::enter() {
    season_ = std::max(1, seasonInView_());
    canvas().fit();
}

void TreeWhyMode::leave() {
    tellings_.release();
    shown_.reset();
    canvas().fit();
}

void TreeWhyMode::run() {
    nursery_.start();
    tellings_.start();
    timeline().jumpTo(0);
    timeline().play();
}

void TreeWhyMode::stop() {
    nursery_.stop();
    tellings_.stop();
}

void TreeWhyMode::goToTurnOf(Cell place) {
    for (int step = 0; shown_ && step < shown_->story.lastStep(); ++step)
        if (const tree::Deed* deed = shown_->story.deedAt(step);
            deed && shown_->placeOf(deed->branch) == place)
            return timeline().jumpTo(step);
    emit tab().informed(
        tr("Nothing at (%1, %2) has food enough to act in this season.").arg(place.x).arg(place.y));
}

void TreeWhyMode::refresh() {
    const Specimen& specimen = nursery_.current();
    const int season = std::min(season_, specimen.lastSeason());
    const QSignalBlocker quiet(seasonBox_);
    seasonBox_->setMaximum(std::max(1, specimen.lastSeason()));
    setQuietly(seasonBox_, season);
    std::shared_ptr<const Telling> telling;
    if (nursery_.isGrowing() || season == 0)
        tellings_.release();
    else if (const auto told = tellings_.of({specimen, season}); told && *told)
        telling = {told, &**told};

    setScene(telling ? std::shared_ptr<const Scene>(std::make_shared<const StoryScene>(telling))
                     : std::make_shared<const TreeScene>(specimen, TreeLook{}, std::max(season - 1, 0)));
    setLegend(storyLegend());
    const bool isBusy = nursery_.isGrowing() || tellings_.isBusy();
    runAction()->setEnabled(!isBusy);
    stopAction()->setEnabled(isBusy);
    if (std::exchange(shown_, telling) != telling) {
        timeline().jumpTo(0);
        timeline().setLength(telling ? telling->story.lastStep() : 0);
        timeline().setPace(std::max(1.5, timeline().length() / 90.0));
        timeline().setMarks(telling ? std::vector<TimelineMark>{{telling->story.lightSteps + 1}}
                                    : std::vector<TimelineMark>());
        timeline().play();
    }
    showStep();
}

void TreeWhyMode::showStep() {
    const int step = shown_ ? std::min(timeline().step(), shown_->story.lastStep()) : 0;
    const tree::Deed* deed = shown_ ? shown_->story.deedAt(step) : nullptr;
    patternsSection_->setVisible(deed != nullptr);
    rule_->setText(shown_ ? StoryTexts::ruleAt(*shown_, step) : QString());
    banner().setVerdict(shown_ ? StoryTexts::verdictAt(*shown_, step)
                        : stopAction()->isEnabled()
                            ? Verdict{Tone::Working, tr("Growing…"), tr("Season %1").arg(season_)}
                            : Verdict{Tone::Warning, tr("Stopped"), tr("Season %1").arg(season_),
                                      tr("Play the Season starts again.")});
    if (!deed)
        return;
    const tree::History& history = shown_->specimen.history();
    const tree::Branch& branch = history.branches[deed->branch];
    PatternPicture::Moment moment{deed->freePatterns};
    if (deed->kind == tree::Deed::Kind::Grew)
        moment.picked = {shown_->placeOf(deed->offshoot) - branch.place(),
                         history.branches[deed->offshoot].glyph};
    patterns_->present(branch.glyph, history.recipe.species.patternsOf(branch.glyph), moment);
    if (isActive())
        canvas().reveal(flipped(branch.place()));
}

} // namespace triptych::ui
