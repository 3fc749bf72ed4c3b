#include "ui/shell/pictures/export_dialog.h"

#include "ui/shell/pictures/layouts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/range_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>

namespace triptych::ui {
namespace {

/// `Steps`, `Pieces` or `Seasons`.
QString stepsOf(const Film& film) {
    return tr("%1s").arg(film.stepName);
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Film film, QString title, PictureKind kind)
    : PreviewDialog(parent, tr("Export"), 960), film_(std::move(film)), title_(std::move(title)),
      kinds_(makeSwitchBar(tr("Kind"))), form_(new QFormLayout), format_(makeComboBox(tr("Format"))),
      side_(makeSpinBox(tr("Longer side"), PictureOptions::smallestSide - 1, PictureOptions::largestSide)),
      backdrop_(
          makeComboBox(tr("Background"), {tr("As the window"), tr("Light"), tr("Dark"), tr("Transparent")})),
      range_(new RangeEditor(stepsOf(film_), film_.steps)), speed_(new QDoubleSpinBox),
      panels_(new QLineEdit), caption_(new QCheckBox(tr("Caption"))),
      aids_(new QCheckBox(tr("Selections and rings"))) {
    for (const QString& name : {tr("Picture"), tr("Animation"), tr("Storyboard")})
        kinds_->addTab(name);
    kinds_->setCurrentIndex(static_cast<int>(kind));
    side_->setSpecialValueText(tr("To suit the puzzle"));
    side_->setSuffix(tr(" pixels"));
    side_->setSingleStep(100);
    speed_->setAccessibleName(tr("Animation speed"));
    speed_->setRange(0.1, 20);
    speed_->setSingleStep(0.25);
    speed_->setSuffix(tr("× the timeline’s"));
    speed_->setKeyboardTracking(false);
    panels_->setAccessibleName(tr("%1 shown").arg(stepsOf(film_)));
    panels_->setToolTip(tr("Such as 0, 4, 8-12"));

    buildLayout(buildLayerList());
    connectFields();
    showKind(kind);
}

QWidget* ExportDialog::buildLayerList() {
    auto* list = new QWidget;
    QBoxLayout* column = layOutColumn(list, {caption_}, 4, {0, 3, 0, 0});
    QStringList names;
    for (const Layer& layer : film_.scene->layers())
        if (!layer.name.isEmpty())
            names.append(layer.name);
    for (const Chart& chart : film_.scene->charts())
        names.append(chart.name);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        column->addWidget(layers_.emplace_back(new QCheckBox(name)));
    column->addWidget(aids_);
    return list;
}

void ExportDialog::buildLayout(QWidget* layerList) {
    form_->addRow(tr("Format"), format_);
    form_->addRow(tr("Longer side"), side_);
    form_->addRow(tr("Background"), backdrop_);
    form_->addRow(stepsOf(film_), range_);
    form_->addRow(tr("Speed"), speed_);
    form_->addRow(stepsOf(film_), panels_);
    form_->addRow(tr("Show"), layerList);

    buildAround(form_, kinds_);
}

void ExportDialog::connectFields() {
    connect(kinds_, &QTabBar::currentChanged, this,
            [this](int kind) { showKind(static_cast<PictureKind>(kind)); });
    for (const QComboBox* box : {format_, backdrop_})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::follow);
    for (const QCheckBox* box : layers_ + QList{caption_, aids_})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::follow);
    connect(side_, &QSpinBox::valueChanged, this, &ExportDialog::follow);
    connect(speed_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::follow);
    connect(range_, &RangeEditor::rangeRequested, this, &ExportDialog::follow);
    connect(panels_, &QLineEdit::textChanged, this, &ExportDialog::follow);
}

void ExportDialog::showKind(PictureKind kind) {
    isFilling_ = true;
    options_ = PictureOptions::remembered(kind, film_);
    format_->clear();
    for (const PictureFormat format : formatsOf(kind))
        format_->addItem(nameOf(format));
    format_->setCurrentText(nameOf(options_.format));
    format_->setEnabled(format_->count() > 1);
    side_->setMaximum(kind == PictureKind::Animation ? PictureOptions::largestAnimationSide
                                                     : PictureOptions::largestSide);
    side_->setValue(options_.longSide);
    backdrop_->setCurrentIndex(static_cast<int>(options_.backdrop));
    speed_->setValue(options_.speed);
    QStringList steps;
    for (const int step : options_.panels)
        steps.append(QString::number(step));
    panels_->setText(steps.join(", "));
    caption_->setChecked(options_.hasCaption);
    aids_->setChecked(options_.showsAids);
    for (QCheckBox* layer : std::as_const(layers_))
        layer->setChecked(!options_.hiddenLayers.contains(layer->text()));

    form_->setRowVisible(range_, kind == PictureKind::Animation);
    form_->setRowVisible(speed_, kind == PictureKind::Animation);
    form_->setRowVisible(panels_, kind == PictureKind::Storyboard);
    isFilling_ = false;
    follow();
}

QString ExportDialog::takePanels() {
    static const QRegularExpression span(R"(^(\d{1,9})(?:(?:-|–|\.\.)(\d{1,9}))?$)");
    static const QRegularExpression separators(R"([\s,;]+)");
    std::vector<int> steps;
    for (const QString& word : panels_->text().split(separators, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = span.match(word);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last > film_.steps)
            return tr("“%1” is no %2 from 0 to %3, and no range of them such as 2-5.")
                .arg(word.left(20), film_.stepName.toLower(), QString::number(film_.steps));
        if (std::ssize(steps) + last - first >= PictureOptions::mostPanels)
            return tr("A sheet has a limit of %1 %2.")
                .arg(PictureOptions::mostPanels)
                .arg(stepsOf(film_).toLower());
        for (int step = first; step <= last; ++step)
            steps.push_back(step);
    }
    if (steps.empty())
        return tr("Name the %1 to show, such as 0, 4, 8-12.").arg(stepsOf(film_).toLower());
    options_.panels = std::move(steps);
    return {};
}

void ExportDialog::follow() {
    if (isFilling_)
        return;
    options_.format = formatsOf(options_.kind).at(format_->currentIndex());
    options_.longSide = side_->value() < PictureOptions::smallestSide ? 0 : side_->value();
    options_.backdrop = static_cast<Backdrop>(backdrop_->currentIndex());
    options_.hasCaption = caption_->isChecked();
    options_.showsAids = aids_->isChecked();
    for (const QCheckBox* layer : std::as_const(layers_)) {
        options_.hiddenLayers.removeAll(layer->text());
        if (!layer->isChecked())
            options_.hiddenLayers.append(layer->text());
    }
    options_.speed = speed_->value();
    options_.firstStep = range_->first();
    options_.lastStep = range_->last();
    QString obstacle = takePanels();
    if (options_.kind == PictureKind::Animation && film_.steps == 0)
        obstacle = tr("There is nothing to animate yet: the timeline is empty until the puzzle is solved.");

    const Artwork shown = artwork();
    const QString pixels = tr("%1 × %2 pixels").arg(shown.size.width()).arg(shown.size.height());
    present(shown, obstacle,
            options_.kind == PictureKind::Animation
                ? tr("%1, %2 frames, %L3 s")
                      .arg(pixels)
                      .arg(shown.pages)
                      .arg((shown.pages - 1) * shown.secondsPerPage, 0, 'f', 1)
                : pixels);
}

Artwork ExportDialog::artwork() const {
    return artworkOf(film_, options_, Theme::current(), title_);
}

void ExportDialog::accept() {
    commitTyping();
    if (!canExport())
        return;
    options_.remember();
    QDialog::accept();
}

} // namespace triptych::ui
