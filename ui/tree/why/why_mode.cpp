#include "ui/tree/why/why_mode.h"

#include "ui/frame/tab_frame.h"
#include "ui/tree/pattern_picture.h"
#include "ui/tree/tree_scene.h"
#include "ui/tree/why/story_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/overview_chart.h"

#include <QAction>
#include <QLabel>
#include <QSpinBox>

namespace triptych::ui {
namespace {

/// With some sky for the light to fall from.
QRect wholeTreeOf(const Telling& telling) {
    return (telling.specimen.extentAt(telling.story.season) |
            telling.specimen.extentAt(telling.story.season - 1))
        .adjusted(-1, -2, 1, 0);
}

/// The cells round the one whose turn it is. The light and the season's end are about the whole tree.
QRect closeUpOf(const Telling& telling, double time) {
    const QRect whole = wholeTreeOf(telling);
    const tree::Deed* deed = telling.story.deedAt(static_cast<int>(time));
    if (!deed)
        return whole;
    const Cell place = flipped(telling.placeOf(deed->branch));
    QRect part({}, QSize(21, 11).boundedTo(whole.size()));
    part.moveCenter({place.x, place.y});
    part.moveTo(std::clamp(part.left(), whole.left(), whole.right() + 1 - part.width()),
                std::clamp(part.top(), whole.top(), whole.bottom() + 1 - part.height()));
    return part;
}

std::optional<int> turnOf(const Telling& telling, Cell place) {
    for (int step = 0; step < telling.story.lastStep(); ++step)
        if (const tree::Deed* deed = telling.story.deedAt(step);
            deed && telling.placeOf(deed->branch) == place)
            return step;
    return std::nullopt;
}

class StoryScene : public OneTreeScene {
public:
    explicit StoryScene(std::shared_ptr<const Telling> telling)
        : OneTreeScene(storyLayers(telling)), telling_(std::move(telling)) {
        if (StoryScene::isCloseUp())
            addChart(
                overviewChart(tr("The whole tree"),
                              {{layers().front()},
                               wholeTreeOf(*telling_),
                               [told = telling_](double time) { return closeUpOf(*told, time); },
                               treeCellAspect,
                               [told = telling_](Cell place) { return turnOf(*told, flipped(place)); }}));
    }

    QRect bounds(double time) const override { return closeUpOf(*telling_, time); }
    bool isCloseUp() const override {
        return closeUpOf(*telling_, telling_->story.lightSteps + 1) != wholeTreeOf(*telling_);
    }
    QString caption(int step) const override {
        const Verdict verdict = StoryTexts::verdictAt(*telling_, step);
        return verdict.badge + ". " + verdict.headline;
    }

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
    watch({&nursery, &tellings_});
    connect(seasonBox_, &QSpinBox::valueChanged, this, [this](int season) {
        season_ = season;
        update();
    });
    connect(&timeline(), &Timeline::stepChanged, this, &TreeWhyMode::showStep);
}

QWidget* TreeWhyMode::buildPage() {
    rule_->setMinimumHeight(3 * rule_->fontMetrics().lineSpacing() + 2);
    rule_->setAlignment(Qt::AlignTop);
    QLabel* key =
        makeLabel(tr("The cell's patterns. Those with room are green, the one picked is filled in, and "
                     "grey ones lead to a cell that is taken."),
                  LabelRole::Muted);
    layOutRow(patternsSection_, {patterns_, {key, 1}});
    auto* page = new QWidget;
    layOutPage(page, {makeFieldRow(seasonBox_->accessibleName(), seasonBox_), makeRule(),
                      makeLabel(tr("The rule"), LabelRole::Heading), rule_, patternsSection_, spacer()});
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

void TreeWhyMode::goToTurnOf(Cell place) {
    if (const auto step = shown_ ? turnOf(*shown_, place) : std::nullopt)
        return timeline().jumpTo(*step);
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
    runAction()->setEnabled(!isBusy());
    stopAction()->setEnabled(isBusy());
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
    if (!isActive())
        return;
    // The close-up must have moved before it is asked whether the cell is in view.
    canvas().setTime(timeline().time());
    canvas().reveal(flipped(branch.place()));
}

} // namespace triptych::ui
