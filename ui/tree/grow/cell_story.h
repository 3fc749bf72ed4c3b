#pragma once

#include "core/tree/food_accounts.h"

#include <QWidget>

class QLabel;

namespace triptych::ui {

/// The story of the selected cell: where it came from, what it has, and what it did this season and why.
class CellStory : public QWidget {
    Q_OBJECT

public:
    /// It has a button for `close`.
    explicit CellStory(QAction* close);

    /// `accounts` may be null or of another season; the food then waits for the right one.
    void present(const tree::History& history, int season, Cell place, const tree::FoodAccounts* accounts);

private:
    QWidget* story_;
    QLabel* title_;
    QLabel* born_;
    QLabel* shade_;
    QLabel* food_;
    QLabel* parent_;
    QLabel* offshoots_;
    QLabel* deeds_;
};

} // namespace triptych::ui
