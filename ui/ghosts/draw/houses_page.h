#pragma once

#include "ui/ghosts/house_solver.h"

#include <QWidget>

class QLabel;

namespace triptych::ui {

class PuzzleList;
class SizeEditor;

/// The list of houses with their answers, and the current one's size. Its actions() belong in the menu.
class HousesPage : public QWidget {
    Q_OBJECT

public:
    HousesPage(HouseDocument& document, HouseSolver& solver);

private:
    void resizeHouse(Size size);
    void followDocument();
    void showRows();

    HouseDocument& document_;
    HouseSolver& solver_;
    SizeEditor* size_;
    PuzzleList* list_;
    QLabel* error_;
};

} // namespace triptych::ui
