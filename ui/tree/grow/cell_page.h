#pragma once

#include "core/tree/food_accounts.h"

#include <QWidget>

#include <optional>

class QFormLayout;
class QLabel;

namespace triptych::ui {

/// The story of the selected cell: where it came from, what it has, and what it did this season and why.
class CellPage : public QWidget {
    Q_OBJECT

public:
    CellPage();

    /// `accounts` may be null or of another season; the food then waits for the right one.
    void present(const tree::History& history, int season, std::optional<Cell> place,
                 const tree::FoodAccounts* accounts);

private:
    QLabel* addFact(QFormLayout& form, const QString& name);
    static QString nameOf(const tree::History& history, tree::BranchId branch, int season);
    static QString tell(const tree::History& history, const tree::Deed& deed, int season);
    static QString tellSeason(const tree::History& history, const tree::Life& life,
                              const tree::FoodAccounts& accounts);

    QLabel* invitation_;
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
