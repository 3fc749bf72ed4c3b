#include "ui/tree/grow/species_page.h"

#include "core/tree/species_file.h"
#include "ui/tree/grow/pattern_editor.h"
#include "ui/tree/species_chooser.h"
#include "ui/tree/species_library.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QToolButton>

namespace triptych::ui {

SpeciesPage::SpeciesPage(TreeDocument& document)
    : document_(document), chooser_(new SpeciesChooser),
      forget_(makeAction(this, "delete", tr("Forget the Saved Species"))), patterns_(new PatternEditor),
      error_(makeLabel({}, LabelRole::Error)) {
    connect(chooser_, &SpeciesChooser::speciesChosen, this, [this](const tree::Species& chosen) {
        changeSpecies([&](tree::Species& species) { species = chosen; });
    });
    connect(patterns_, &PatternEditor::patternEdited, this,
            [this](tree::Glyph parent, const tree::Pattern& pattern) {
                changeSpecies([&](tree::Species& species) { species.setPattern(parent, pattern); });
            });

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    addAmount(*grid, tr("Light"), tr("The food that falls into each column in a season"),
              &tree::Species::light);
    addAmount(*grid, tr("Share taken"), tr("The part that a cell takes of the light that reaches it"),
              &tree::Species::share);
    addAmount(*grid, tr("Branch cost"), tr("The food that an offshoot costs"), &tree::Species::cost);

    layOutPage(this, {buildLibraryRow(), grid, error_, patterns_, spacer()});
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

QLayout* SpeciesPage::buildLibraryRow() {
    QAction* save = makeAction(this, "save", tr("Name and Save the Species…"), {}, [this] { nameAndSave(); });
    QAction* import =
        makeAction(this, "open", tr("Import a Species…"), {}, [this] { emit importRequested(); });
    QAction* exportIt = makeAction(this, "export", tr("Export the Species…"), {},
                                   [this] { emit exportRequested(TreeTexts::speciesTitle()); });
    connect(forget_, &QAction::triggered, this, [this] {
        const QString name = chooser_->currentText();
        if (!confirm(tr("Forget the species “%1”? Undo cannot bring it back.").arg(name)))
            return;
        const bool isStored = forgetSpecies(name);
        followDocument();
        if (!isStored)
            showMessage(
                error_,
                tr("The settings cannot be written, so “%1” will be back at the next start.").arg(name));
    });
    return makeRow({{chooser_, 1},
                    makeToolButton(save),
                    makeToolButton(forget_),
                    makeToolButton(import),
                    makeToolButton(exportIt)},
                   2);
}

bool SpeciesPage::confirm(const QString& question) {
    QMessageBox box(QMessageBox::NoIcon, tr("Species"), {}, QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void SpeciesPage::nameAndSave() {
    const QString current = chooser_->currentText();
    const QString name = QInputDialog::getText(this, tr("Save the Species"), tr("Name"), QLineEdit::Normal,
                                               isBuiltInSpecies(current) ? QString() : current)
                             .simplified();
    if (isBuiltInSpecies(name))
        return showMessage(error_, tr("Not saved: a built-in species has that name."));
    if (name.toStdString().size() > tree::maxSpeciesNameBytes)
        return showMessage(error_,
                           tr("Not saved: a name has a limit of %1 bytes.").arg(tree::maxSpeciesNameBytes));
    const bool replacesAnother = name != current && chooser_->findText(name) >= 0;
    if (name.isEmpty() || (replacesAnother && !confirm(tr("Replace the saved species “%1”?").arg(name))))
        return;
    const bool isStored = saveSpecies({name.toStdString(), document_.state().recipe.species});
    followDocument();
    if (!isStored)
        showMessage(error_, tr("The settings cannot be written, so “%1” will be gone when you quit. Export "
                               "the species to keep it.")
                                .arg(name));
}

void SpeciesPage::changeSpecies(const std::function<void(tree::Species&)>& change) {
    tree::Species species = document_.state().recipe.species;
    change(species);
    if (const auto fault = tree::faultOf(species)) {
        followDocument();
        showMessage(error_, tr("Not changed: %1.").arg(QString::fromStdString(*fault)));
    } else {
        document_.setSpecies(species);
    }
}

void SpeciesPage::followDocument() {
    const tree::Species& species = document_.state().recipe.species;
    chooser_->present(species);
    forget_->setEnabled(chooser_->currentIndex() >= 0 && !isBuiltInSpecies(chooser_->currentText()));
    for (const auto& [field, box] : amounts_)
        setQuietly(box, species.*field);
    patterns_->present(species, document_.state().recipe.seed);
    showMessage(error_, {});
}

} // namespace triptych::ui
