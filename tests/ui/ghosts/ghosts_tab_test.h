#pragma once

#include "core/ghosts/formats.h"
#include "tests/ui/support/workbench_test.h"
#include "ui/ghosts/ghosts_tab.h"

#include <QAbstractItemView>

namespace triptych::ui {

class GhostsTabTest : public WorkbenchTest {
protected:
    /// `b` must duck into the niche, or `a` must; 5 steps.
    static constexpr const char* niche = "7 4 2\n#######\n#aB Ab#\n### ###\n#######\n0 0 0\n";

    GhostsTabTest() : WorkbenchTest([] { return std::vector<Tab*>{new GhostsTab}; }) {}

    HouseDocument& document() const { return dynamic_cast<GhostsTab&>(frame()).document(); }
    const ghosts::House& house() const { return document().house(); }
    const HouseLook& look() const { return dynamic_cast<const HouseDrawMode&>(frame().mode()).look(); }
    std::string row(int y) const {
        std::string cells;
        for (int x = 0; x < house().size().width; ++x)
            cells += house().walls[{x, y}] ? '#' : '.';
        return cells;
    }

    /// A walled room of 12 × 9, with no history.
    void startBlank() {
        press(QKeySequence::New);
        settle();
    }
    void openText(const std::string& name, const std::string& text) { openFile(scratch.write(name, text)); }
    [[nodiscard]] bool waitToRead(const std::string& words) const {
        return waitFor([&] { return visibleText().find(words) != std::string::npos; });
    }

    /// A row of a list or a table, with `|` between its cells.
    QString rowOf(const QString& view, int index) const {
        const QAbstractItemModel& model = *control<QAbstractItemView>(view).model();
        QStringList cells;
        for (QModelIndex cell = model.index(index, 0); cell.isValid();
             cell = cell.siblingAtColumn(cell.column() + 1))
            cells.append(cell.data().toString());
        return cells.join('|');
    }
    void clickRow(const QString& view, int index) {
        auto& list = control<QAbstractItemView>(view);
        clickAt(*list.viewport(), list.visualRect(list.model()->index(index, 0)).center());
    }
    QRgb colourAt(Cell place) const {
        const QRectF tile = frame().canvas().viewport().rectOf(place);
        const QPointF point = tile.topLeft() + QPointF(tile.width() * 0.3, tile.height() * 0.15);
        return frame().canvas().grab(QRect(point.toPoint(), QSize(1, 1))).toImage().pixel(0, 0);
    }
};

} // namespace triptych::ui
