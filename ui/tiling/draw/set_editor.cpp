#include "ui/tiling/draw/set_editor.h"

#include "core/tiling/sets/text/set_file.h"
#include "ui/tiling/draw/shape_pad.h"
#include "ui/tiling/piece_art.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace triptych::ui {

void listKinds(QListWidget& list, const tiling::sets::PieceSet& set) {
    const QSignalBlocker quiet(list);
    const Looks looks(set);
    while (list.count() > set.size())
        delete list.item(list.count() - 1);
    for (int kind = 0; kind < set.size(); ++kind) {
        QListWidgetItem* item = kind < list.count() ? list.item(kind) : new QListWidgetItem(&list);
        const QString copies = QString::fromStdString(writeCopies(set.kinds[kind]));
        item->setIcon(pieceIcon(looks, kind));
        item->setText(copies == "1" ? looks.nameOf(kind)
                                    : looks.nameOf(kind) + " ×" + (copies == "*" ? "∞" : copies));
    }
}

QString compareAreas(const tiling::sets::PieceSet& set, int boardArea) {
    const long long least = set.leastArea();
    const bool isEndless =
        std::ranges::count(set.kinds, tiling::sets::anyNumber, &tiling::sets::PieceKind::most) > 0;
    const QString pieces = least == set.mostArea() ? QString("%L1").arg(least)
                           : !isEndless ? SetEditor::tr("%L1 to %L2").arg(least).arg(set.mostArea())
                           : least > 0  ? SetEditor::tr("%L1 or more").arg(least)
                                        : SetEditor::tr("any number of");
    return SetEditor::tr("These cover %1 cells, and the board has %L2.").arg(pieces).arg(boardArea);
}

SetEditor::SetEditor(tiling::sets::PieceSet set, int current, int boardArea, QWidget* parent)
    : QDialog(parent), set_(std::move(set)), boardArea_(boardArea), list_(new QListWidget),
      pad_(new ShapePad), name_(new QLineEdit),
      least_(makeSpinBox(tr("Least copies"), 0, tiling::sets::anyNumber)),
      most_(makeSpinBox(tr("Most copies"), -1, tiling::sets::anyNumber - 1)),
      colour_(new QPushButton(tr("Colour…"))), add_(new QPushButton(tr("Add Piece"))),
      remove_(new QPushButton(tr("Remove"))), areas_(makeLabel({}, LabelRole::Muted)),
      fault_(makeLabel({}, LabelRole::Error)) {
    setWindowTitle(tr("Edit Pieces"));
    list_->setAccessibleName(tr("Pieces of the set"));
    list_->setIconSize({32, 32});
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(tiling::sets::maxNameBytes);
    most_->setSpecialValueText(tr("any"));
    most_->setToolTip(tr("Go below 0 for any number"));
    layOut();
    connectFields();
    select(std::clamp(current, 0, set_.size() - 1));
}

void SetEditor::layOut() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QPushButton* button : {add_, remove_, colour_})
        button->setAutoDefault(false);
    const auto rowOf = [](std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        for (QWidget* widget : widgets)
            row->addWidget(widget, qobject_cast<QLabel*>(widget) ? 0 : 1);
        return row;
    };
    auto* fields = new QFormLayout;
    fields->setSpacing(8);
    fields->addRow(tr("Name"), rowOf({name_, colour_}));
    fields->addRow(tr("Copies"), rowOf({least_, new QLabel(tr("to")), most_}));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(8);
    grid->addWidget(list_, 0, 0);
    grid->addLayout(rowOf({add_, remove_}), 1, 0, Qt::AlignTop);
    grid->addWidget(pad_, 0, 1, Qt::AlignCenter);
    grid->addLayout(fields, 1, 1);
    grid->addWidget(areas_, 2, 0, 1, 2);
    grid->addWidget(fault_, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
}

void SetEditor::connectFields() {
    connect(list_, &QListWidget::currentRowChanged, this, &SetEditor::select);
    connect(add_, &QPushButton::clicked, this, &SetEditor::addKind);
    connect(colour_, &QPushButton::clicked, this, &SetEditor::chooseColour);
    connect(remove_, &QPushButton::clicked, this, [this] {
        set_.kinds.erase(set_.kinds.begin() + current_);
        select(std::min(current_, set_.size() - 1));
    });
    connect(pad_, &ShapePad::drawn, this, [this](const tiling::sets::Shape& shape) {
        kind().shape = shape;
        showSet();
    });
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        kind().name = name.trimmed().toStdString();
        showSet();
    });
    connect(least_, &QSpinBox::valueChanged, this, [this](int least) {
        kind().least = least;
        kind().most = std::max(kind().most, least);
        showSet();
    });
    connect(most_, &QSpinBox::valueChanged, this, [this](int most) {
        kind().most = most < 0 ? tiling::sets::anyNumber : most;
        kind().least = std::min(kind().least, kind().most);
        showSet();
    });
}

void SetEditor::addKind() {
    int number = set_.size() + 1;
    while (std::ranges::count(set_.kinds, std::to_string(number), &tiling::sets::PieceKind::name) > 0)
        ++number;
    set_.kinds.push_back({std::to_string(number), {{0, 0}}});
    select(set_.size() - 1);
    pad_->setFocus();
}

void SetEditor::chooseColour() {
    auto* dialog = new QColorDialog(Looks(set_).colourOf(current_), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
        kind().colour = colour.rgb() & RGB_MASK;
        showSet();
    });
    dialog->open();
}

void SetEditor::select(int index) {
    current_ = std::max(index, 0);
    name_->setText(QString::fromStdString(kind().name));
    pad_->present(kind().shape);
    showSet();
}

void SetEditor::showSet() {
    listKinds(*list_, set_);
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(current_);
    pad_->setColour(Looks(set_).colourOf(current_));
    setQuietly(least_, kind().least);
    setQuietly(most_, kind().most == tiling::sets::anyNumber ? -1 : kind().most);
    add_->setEnabled(set_.size() < tiling::sets::maxKinds);
    remove_->setEnabled(set_.size() > 1);
    areas_->setText(compareAreas(set_, boardArea_));
    fault_->setText(fault());
    accept_->setEnabled(fault_->text().isEmpty());
}

QString SetEditor::fault() const {
    std::set<std::string> names;
    for (const tiling::sets::PieceKind& piece : set_.kinds) {
        if (const auto wrong = tiling::sets::faultOfName(piece.name))
            return sentence(*wrong);
        if (!names.insert(piece.name).second)
            return tr("The name %1 is used twice.").arg(QString::fromStdString(piece.name));
        if (const auto wrong = tiling::sets::faultOfShape(piece.shape))
            return sentence("piece " + piece.name + ' ' + *wrong);
    }
    return {};
}

} // namespace triptych::ui
