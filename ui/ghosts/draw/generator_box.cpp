#include "ui/ghosts/draw/generator_box.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/range_editor.h"
#include "ui/widgets/seed_editor.h"
#include "ui/widgets/size_editor.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::ui {

namespace {

struct Generated {
    std::optional<ghosts::House> house;
    std::uint64_t seed;
    std::string whyNone;
};

/// Moves on to the next seed while the house is in the list already. The smallest sizes have few houses.
Generated generateUnlisted(ghosts::Recipe recipe, const std::vector<ghosts::SavedHouse>& listed,
                           const Budget& budget) {
    for (int triesLeft = 20;; ++recipe.seed) {
        auto house = ghosts::generateHouse(recipe, budget);
        if (!house)
            return {.whyNone = ghosts::whyNotGenerated(recipe)};
        const auto isSame = [&](const ghosts::SavedHouse& saved) { return *saved.house == house; };
        if (--triesLeft == 0 || std::ranges::none_of(listed, isSame))
            return {std::move(house), recipe.seed};
    }
}

} // namespace

GeneratorBox::GeneratorBox(HouseDocument& document)
    : document_(document), size_(new SizeEditor(ghosts::minContestSide, ghosts::maxContestSide)),
      ghosts_(makeSpinBox(tr("Ghosts"), 1, ghosts::maxContestGhosts)),
      difficulty_(makeComboBox(tr("Difficulty"), {tr("Easy"), tr("Medium"), tr("Hard")})),
      steps_(new RangeEditor(tr("Answer"), ghosts::StepRange::highest)),
      hindrance_(new RangeEditor(tr("Hindrance"), ghosts::StepRange::highest)),
      catches_(new QCheckBox(tr("Catch every typical mistake"))), outcome_(makeLabel()) {
    QAction* fromSeed = makeAction(this, {}, tr("Generate"), Qt::CTRL | Qt::Key_G);
    QAction* roll = makeAction(this, "dice", tr("Generate from a New Seed"), Qt::CTRL | Qt::Key_R);
    addActions({fromSeed, roll});
    seed_ = new SeedEditor(roll);
    difficulty_->setToolTip(difficulty_->accessibleName());
    ignoreWheelUnlessFocused(difficulty_);
    buildLayout(fromSeed);

    using ghosts::Recipe;
    connect(size_, &SizeEditor::sizeRequested, this,
            [this](Size size) { changeRecipe([=](Recipe& recipe) { recipe.size = size; }); });
    connect(ghosts_, &QSpinBox::valueChanged, this,
            [this](int count) { changeRecipe([=](Recipe& recipe) { recipe.ghosts = count; }); });
    connect(difficulty_, &QComboBox::activated, this, [this](int level) {
        changeRecipe([=](Recipe& recipe) { recipe.difficulty = static_cast<ghosts::Difficulty>(level); });
    });
    connect(steps_, &RangeEditor::rangeRequested, this, [this](int first, int last) {
        changeRecipe([=](Recipe& recipe) { recipe.steps = {first, last}; });
    });
    connect(hindrance_, &RangeEditor::rangeRequested, this, [this](int first, int last) {
        changeRecipe([=](Recipe& recipe) { recipe.hindrance = {first, last}; });
    });
    connect(catches_, &QCheckBox::clicked, this,
            [this](bool on) { changeRecipe([=](Recipe& recipe) { recipe.catchesMistakes = on; }); });
    connect(seed_, &SeedEditor::seedTyped, this,
            [this](quint64 seed) { changeRecipe([=](Recipe& recipe) { recipe.seed = seed; }); });
    for (QAction* action : actions()) {
        connect(action, &QAction::triggered, this, [this, rolls = action == roll] {
            commitTyping();
            generate(rolls ? SeedEditor::roll() : document_.state().recipe.seed);
        });
        connect(&runner_, &JobRunner::runningChanged, action,
                [this, action] { action->setEnabled(!runner_.isRunning()); });
    }
    connect(&runner_, &JobRunner::runningChanged, this, &GeneratorBox::searchingChanged,
            Qt::QueuedConnection);
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) { tell(message); });
    connect(&document, &DocumentBase::changed, this, &GeneratorBox::followDocument);
    followDocument();
}

void GeneratorBox::buildLayout(QAction* generateAction) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Size"), size_);
    form->addRow(tr("Ghosts"), makeRow({{ghosts_, 1}, {difficulty_, 1}}, 6));
    form->addRow(tr("Answer"), steps_);
    form->addRow(tr("Hindrance"), hindrance_);
    form->addRow(catches_);
    form->addRow(tr("Seed"), makeRow({{seed_, 1}, {makeButton(generateAction), 0, Qt::AlignTop}}));
    layOutColumn(this, {makeLabel(tr("Add a contest-legal house"), LabelRole::Heading), form, outcome_});
}

void GeneratorBox::changeRecipe(const std::function<void(ghosts::Recipe&)>& change) {
    document_.edit(tr("Change Generator"), [&](ghosts::SavedHouses& saved) { change(saved.recipe); });
}

void GeneratorBox::generate(std::uint64_t seed) {
    ghosts::Recipe recipe = document_.state().recipe;
    recipe.seed = seed;
    tell({}, tr("Searching…"));
    runner_.start([recipe, listed = document_.puzzles()](
                      Job& job) { return generateUnlisted(recipe, *listed, job.budget()); },
                  [this](Generated generated) {
                      generated.house ? add(std::move(*generated.house), generated.seed)
                                      : tell(QString::fromStdString(generated.whyNone));
                  });
}

void GeneratorBox::add(ghosts::House house, std::uint64_t seed) {
    const QString refusal = document_.editList(tr("Generate House"), [&](ghosts::SavedHouses& saved) {
        if (document_.isBlank())
            saved.houses.clear();
        saved.houses.push_back({ghosts::SharedHouse(std::move(house))});
        saved.recipe.seed = seed;
        return static_cast<int>(saved.houses.size()) - 1;
    });
    tell(refusal, tr("Added as house %1.").arg(document_.count()));
}

void GeneratorBox::tell(const QString& refusal, const QString& news) {
    showOutcome(outcome_, refusal, news);
    if (!refusal.isEmpty())
        emit refused();
}

void GeneratorBox::stop() {
    runner_.abandon();
    tell({}, tr("Hindrance is the answer minus the longest way of any one ghost."));
}

void GeneratorBox::followDocument() {
    const ghosts::Recipe& recipe = document_.state().recipe;
    size_->showSize(recipe.size);
    setQuietly(ghosts_, recipe.ghosts);
    difficulty_->setCurrentIndex(static_cast<int>(recipe.difficulty));
    catches_->setChecked(recipe.catchesMistakes);
    seed_->setSeed(recipe.seed);
    steps_->showRange(recipe.steps.first, recipe.steps.last);
    hindrance_->showRange(recipe.hindrance.first, recipe.hindrance.last);
    stop();
}

} // namespace triptych::ui
