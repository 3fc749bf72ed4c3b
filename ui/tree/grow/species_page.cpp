#include "ui/tree/grow/species_page.h"

#include "ui/tree/grow/pattern_table.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::ui {

SpeciesPage::SpeciesPage(TreeDocument& document)
    : document_(document), presets_(new QComboBox), parents_(new QButtonGroup(this)),
      patterns_(new PatternTable), error_(makeLabel({}, LabelRole::Error)) {
    presets_->setAccessibleName(tr("Species"));
    presets_->setPlaceholderText(tr("your own species"));
    ignoreWheelUnlessFocused(presets_);
    for (const tree::NamedSpecies& preset : tree::builtInSpecies())
        presets_->addItem(QString::fromStdString(preset.name));
    connect(presets_, &QComboBox::activated, this, [this](int index) {
        changeSpecies([index](tree::Species& species) { species = tree::builtInSpecies()[index].species; });
    });
    connect(patterns_, &PatternTable::patternEdited, this, [this](const tree::Pattern& pattern) {
        changeSpecies([&](tree::Species& species) { species.setPattern(chosenParent(), pattern); });
    });

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    addAmount(*grid, tr("Light"), tr("The food that falls into each column in a season"),
              &tree::Species::light);
    addAmount(*grid, tr("Share taken"), tr("The part that a cell takes of the light that reaches it"),
              &tree::Species::share);
    addAmount(*grid, tr("Branch cost"), tr("The food that an offshoot costs"), &tree::Species::cost);

    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(presets_);
    column->addLayout(grid);
    column->addWidget(error_);
    column->addLayout(buildParentChooser());
    column->addWidget(patterns_);
    column->addWidget(makeLabel(tr("Pick a pattern and type its weight; 0 removes it."), LabelRole::Muted));
    column->addStretch();
    connect(&document, &DocumentBase::changed, this, &SpeciesPage::followDocument);
    followDocument();
}

void SpeciesPage::addAmount(QGridLayout& grid, const QString& name, const QString& meaning,
                            double tree::Species::* field) {
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(meaning);
    // Wider than the rules allow, so that a wrong value gets their explanation and not a dead key.
    box->setRange(0, 999);
    box->setSingleStep(field == &tree::Species::share ? 0.05 : 0.1);
    box->setKeyboardTracking(false);
    ignoreWheelUnlessFocused(box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, field](double value) {
        changeSpecies([=](tree::Species& species) { species.*field = value; });
    });
    const int place = static_cast<int>(amounts_.size());
    grid.addWidget(new QLabel(name), 0, place);
    grid.addWidget(box, 1, place);
    grid.setColumnStretch(place, 1);
    amounts_.push_back({field, box});
}

QLayout* SpeciesPage::buildParentChooser() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(makeLabel(tr("What grows from"), LabelRole::Heading), 1);
    QFont font = monospaceFont();
    font.setBold(true);
    for (const tree::Glyph glyph : tree::allGlyphs) {
        auto* button = new QToolButton;
        button->setText(QChar(tree::symbolOf(glyph)));
        button->setAccessibleName(tr("Parent %1").arg(button->text()));
        button->setFont(font);
        button->setFixedWidth(36);
        button->setCheckable(true);
        button->setChecked(glyph == tree::Glyph::Upright);
        button->setProperty("usesArrowKeys", true);
        parents_->addButton(button, static_cast<int>(glyph));
        row->addWidget(button);
    }
    connect(parents_, &QButtonGroup::idToggled, this, &SpeciesPage::followDocument);
    return row;
}

tree::Glyph SpeciesPage::chosenParent() const {
    return static_cast<tree::Glyph>(parents_->checkedId());
}

void SpeciesPage::changeSpecies(const std::function<void(tree::Species&)>& change) {
    tree::Species species = document_.state().recipe.species;
    change(species);
    if (const auto fault = tree::faultOf(species)) {
        followDocument();
        showMessage(error_, tr("Not changed: %1.").arg(QString::fromStdString(*fault)));
    } else {
        document_.edit(tr("Change Species"), [&](tree::SavedTree& saved) { saved.recipe.species = species; });
    }
}

void SpeciesPage::followDocument() {
    const tree::Species& species = document_.state().recipe.species;
    const auto& presets = tree::builtInSpecies();
    const auto preset = std::ranges::find(presets, species, &tree::NamedSpecies::species);
    presets_->setCurrentIndex(preset == presets.end() ? -1 : static_cast<int>(preset - presets.begin()));
    for (const auto& [field, box] : amounts_)
        setQuietly(box, species.*field);
    patterns_->present(species, chosenParent());
    showMessage(error_, {});
}

} // namespace triptych::ui
