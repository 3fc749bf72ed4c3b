#include "ui/widgets/seed_editor.h"

#include "core/common/text.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QToolButton>

namespace triptych::ui {

SeedEditor::SeedEditor(QAction* beside) : field_(new QLineEdit), error_(makeLabel({}, LabelRole::Error)) {
    field_->setAccessibleName(tr("Seed"));
    setFocusProxy(field_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(field_, 0, 0);
    if (beside) {
        QToolButton* button = makeToolButton(beside);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        button->setProperty("role", "slim");
        grid->addWidget(button, 0, 1);
    }
    grid->addWidget(error_, 1, 0, 1, -1);
    connect(field_, &QLineEdit::editingFinished, this, &SeedEditor::readField);
}

void SeedEditor::setSeed(std::uint64_t seed) {
    const QString text = QString::number(seed);
    // A refresh that brings the same seed must not wipe out what is being typed.
    if (field_->hasFocus() && field_->isModified() && text == field_->placeholderText())
        return;
    field_->setPlaceholderText(text);
    // Nor the selection that typing is about to replace.
    if (field_->isModified() || field_->text() != text)
        field_->setText(text);
    showRefusal(field_, error_, {});
}

std::uint64_t SeedEditor::roll() {
    return QRandomGenerator::global()->bounded(1'000'000);
}

void SeedEditor::readField() {
    if (!field_->isModified())
        return;
    if (const auto seed = parseNumber<std::uint64_t>(field_->text().trimmed().toStdString())) {
        field_->setModified(false);
        setSeed(*seed);
        emit seedTyped(*seed);
    } else {
        showRefusal(field_, error_,
                    tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<quint64>::max()));
    }
}

} // namespace triptych::ui
