#include "ui/tree/grow/pattern_editor.h"

#include "ui/tree/pattern_picture.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QButtonGroup>
#include <QEvent>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace triptych::ui {
namespace {

constexpr int previewSeason = 30;
constexpr QSize previewSize(116, 128);

} // namespace

PatternEditor::PatternEditor()
    : parents_(new QButtonGroup(this)), picture_(new PatternPicture(true)),
      weight_(makeSpinBox(tr("Weight"), 0, tree::Pattern::maxWeight)), preview_(new QLabel) {
    weight_->setToolTip(tr("The framed offshoot's chance against the others that have room; 0 removes it"));
    picture_->setToolTip(tr("Click an offshoot to switch it on or off. The right button only frames it."));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setToolTip(tr("This species in season %1").arg(previewSeason));
    preview_->setMinimumSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);

    QBoxLayout* side = makeColumn({{preview_, 1}, makeFieldRow(weight_->accessibleName(), weight_)});
    layOutColumn(this, {buildParentChooser(), makeRow({picture_, {side, 1}})});

    connect(picture_, &PatternPicture::slotToggled, this,
            [this] { setCurrentWeight(currentWeight() == 0 ? 1 : 0); });
    connect(picture_, &PatternPicture::currentSlotChanged, this, &PatternEditor::refresh);
    connect(weight_, &QSpinBox::valueChanged, this, &PatternEditor::setCurrentWeight);
    connect(&sapling_, &DerivedBase::changed, this, &PatternEditor::refresh);
}

QLayout* PatternEditor::buildParentChooser() {
    QBoxLayout* row = makeRow({{makeLabel(tr("What grows from"), LabelRole::Heading), 1}}, 2);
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
    connect(parents_, &QButtonGroup::idToggled, this, &PatternEditor::refresh);
    return row;
}

tree::Glyph PatternEditor::chosenParent() const {
    return static_cast<tree::Glyph>(parents_->checkedId());
}

int PatternEditor::currentWeight() const {
    const auto [offset, offshoot] = picture_->currentSlot();
    return species_.weightOf(chosenParent(), offset, offshoot);
}

void PatternEditor::setCurrentWeight(int weight) {
    const auto [offset, offshoot] = picture_->currentSlot();
    emit patternEdited(chosenParent(), {offset, offshoot, weight});
}

void PatternEditor::present(const tree::Species& species, std::uint64_t seed) {
    species_ = species;
    seed_ = seed;
    refresh();
}

void PatternEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void PatternEditor::refresh() {
    picture_->present(chosenParent(), species_.patternsOf(chosenParent()));
    setQuietly(weight_, currentWeight());
    if (!isVisible())
        return;
    const auto grown = sapling_.of(
        {species_, seed_, 1, previewSeason, previewSize, devicePixelRatio(), Theme::current().isDark});
    if (grown && !grown->empty())
        preview_->setPixmap(QPixmap::fromImage(grown->front().picture));
}

} // namespace triptych::ui
