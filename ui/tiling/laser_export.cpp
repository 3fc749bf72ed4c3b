#include "ui/tiling/laser_export.h"

#include "core/tiling/laser.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSettings>

namespace triptych::ui {
namespace {

constexpr const char* cellKey = "export/laser/cell";
constexpr const char* kerfKey = "export/laser/kerf";
constexpr double smallestCell = 3;
constexpr double largestCell = 200;
constexpr double widestKerf = 2;

tiling::LaserSettings rememberedLaser() {
    const QSettings settings;
    const tiling::LaserSettings usual;
    return {qBound(smallestCell, settings.value(cellKey, usual.cell).toDouble(), largestCell),
            qBound(0.0, settings.value(kerfKey, usual.kerf).toDouble(), widestKerf)};
}

bool askForLaser(QWidget* parent, tiling::LaserSettings& laser) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("For a Laser Cutter"));
    auto* form = new QFormLayout(&dialog);
    const auto addField = [form](const QString& name, double lowest, double highest, double value,
                                 double step) {
        auto* field = new QDoubleSpinBox;
        field->setAccessibleName(name);
        field->setRange(lowest, highest);
        field->setSingleStep(step);
        field->setSuffix(tr(" mm"));
        field->setValue(value);
        form->addRow(name, field);
        return field;
    };
    const QDoubleSpinBox* cell = addField(tr("Side of a cell"), smallestCell, largestCell, laser.cell, 1);
    const QDoubleSpinBox* kerf = addField(tr("Kerf, the width of the cut"), 0, widestKerf, laser.kerf, 0.05);
    form->addRow(makeDialogButtons(&dialog));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    laser = {cell->value(), kerf->value()};
    QSettings settings;
    settings.setValue(cellKey, laser.cell);
    settings.setValue(kerfKey, laser.kerf);
    return true;
}

} // namespace

TextExport laserExport(const SharedBoard& board, std::shared_ptr<const tiling::Result> answer) {
    const auto laser = std::make_shared<tiling::LaserSettings>(rememberedLaser());
    const bool hasPieces = answer && hasSolution(answer->status);
    const auto write = [board, answer = std::move(answer), laser](const QString&, const Budget&) {
        return writeLaserSvg(*board, answer->pieces, *laser);
    };
    return {.title = tr("For a Laser Cutter (SVG)"),
            .files = {{".svg", write}},
            .obstacle = hasPieces
                            ? QString()
                            : tr("The pieces to cut are those of a solution, and this board has none yet."),
            .prepare = [laser](QWidget* parent) { return askForLaser(parent, *laser); }};
}

} // namespace triptych::ui
