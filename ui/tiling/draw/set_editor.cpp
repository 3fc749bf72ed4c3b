#include "ui/tiling/draw/set_editor.h"

#include "core/tiling/set_file.h"
#include "ui/tiling/draw/shape_pad.h"
#include "ui/tiling/piece_art.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace triptych::ui {

void listKinds(QListWidget& list, const std::vector<tiling::PieceKind>& kinds) {
    const QSignalBlocker quiet(list);
    const Looks looks(kinds);
    while (list.count() > std::ssize(kinds))
        delete list.item(list.count() - 1);
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        QListWidgetItem* item = kind < list.count() ? list.item(kind) : new QListWidgetItem(&list);
        const QString copies = QString::fromStdString(writeCopies(kinds[kind]));
        item->setIcon(pieceIcon(looks, kind));
        item->setText(kinds[kind].most <= 1 ? looks.nameOf(kind)
                                            : looks.nameOf(kind) + " ×" + (copies == "*" ? "∞" : copies));
    }
}

QString compareAreas(const tiling::PieceSet& set, int boardArea) {
    const long long least = set.leastArea();
    const auto most = set.mostArea();
    const QString pieces = least == most ? QString("%L1").arg(least)
                           : most        ? tr("%L1 to %L2").arg(least).arg(*most)
                           : least > 0   ? tr("%L1 or more").arg(least)
                                         : tr("any number of");
    return tr("These cover %1 cells, and the board has %L2.").arg(pieces).arg(boardArea);
}

SetEditor::SetEditor(const tiling::PieceSet& set, int current, int boardArea, QWidget* parent)
    : QDialog(parent), original_(set), kinds_(set.kinds()), boardArea_(boardArea), list_(new QListWidget),
      pad_(new ShapePad), name_(new QLineEdit), least_(makeSpinBox(tr("Least copies"), 0, tiling::anyNumber)),
      most_(makeSpinBox(tr("Most copies"), -1, tiling::anyNumber - 1)),
      motion_(
          makeComboBox(tr("Motion"), {tr("turns and flips"), tr("only turns"), tr("lies as it is drawn")})),
      colour_(new QPushButton(tr("Colour…"))), add_(new QPushButton(tr("Add Piece"))),
      remove_(new QPushButton(tr("Remove"))), areas_(makeLabel({}, LabelRole::Muted)),
      fault_(makeLabel({}, LabelRole::Error)) {
    setWindowTitle(tr("Edit Pieces"));
    list_->setAccessibleName(tr("Pieces of the set"));
    list_->setIconSize({32, 32});
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(tiling::maxNameBytes);
    most_->setSpecialValueText(tr("any"));
    most_->setToolTip(tr("Go below 0 for any number"));
    layOut();
    connectFields();
    select(std::clamp(current, 0, count() - 1));
}

void SetEditor::reject() {
    kinds_ == original_.kinds() ? QDialog::reject()
                                : askToDiscard(this, tr("Discard your changes to these pieces?"));
}

void SetEditor::layOut() {
    QDialogButtonBox* buttons = makeDialogButtons(this);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    for (QPushButton* button : {add_, remove_, colour_})
        button->setAutoDefault(false);
    auto* fields = new QFormLayout;
    fields->setSpacing(8);
    fields->addRow(tr("Name"), makeRow({{name_, 1}, {colour_, 1}}, 8));
    fields->addRow(tr("Copies"), makeRow({{least_, 1}, new QLabel(tr("to")), {most_, 1}}, 8));
    fields->addRow(tr("It"), motion_);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(8);
    grid->addWidget(list_, 0, 0);
    grid->addLayout(makeRow({{add_, 1}, {remove_, 1}}, 8), 1, 0, Qt::AlignTop);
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
        kinds_.erase(kinds_.begin() + current_);
        select(std::min(current_, count() - 1));
    });
    connect(motion_, &QComboBox::activated, this, [this](int index) {
        kind().motion = static_cast<tiling::Motion>(index);
        showSet();
    });
    connect(pad_, &ShapePad::drawn, this, [this](const tiling::Cells& shape) {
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
        kind().most = most < 0 ? tiling::anyNumber : most;
        kind().least = std::min(kind().least, kind().most);
        showSet();
    });
}

void SetEditor::addKind() {
    int number = count() + 1;
    while (std::ranges::count(kinds_, std::to_string(number), &tiling::PieceKind::name) > 0)
        ++number;
    kinds_.push_back({std::to_string(number), {{0, 0}}, 1, 1, kind().motion});
    select(count() - 1);
    pad_->setFocus();
}

void SetEditor::chooseColour() {
    auto* dialog = new QColorDialog(Looks(kinds_).colourOf(current_), this);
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
    listKinds(*list_, kinds_);
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(current_);
    pad_->setColour(Looks(kinds_).colourOf(current_));
    motion_->setCurrentIndex(static_cast<int>(kind().motion));
    setQuietly(least_, kind().least);
    setQuietly(most_, kind().most == tiling::anyNumber ? -1 : kind().most);
    add_->setEnabled(count() < tiling::maxKinds);
    remove_->setEnabled(count() > 1);
    areas_->setText(compareAreas(set(), boardArea_));
    showMessage(fault_, fault());
    accept_->setEnabled(fault_->text().isEmpty());
}

QString SetEditor::fault() const {
    std::set<std::string> names;
    for (const tiling::PieceKind& piece : kinds_) {
        if (const auto wrong = tiling::faultOfName(piece.name))
            return sentence(*wrong);
        if (!names.insert(piece.name).second)
            return tr("The name %1 is used twice.").arg(QString::fromStdString(piece.name));
        if (const auto wrong = tiling::faultOfShape(piece.shape))
            return sentence("piece " + piece.name + ' ' + *wrong);
    }
    return {};
}

} // namespace triptych::ui
