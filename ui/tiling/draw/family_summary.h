#pragma once

#include "core/tiling/challenges.h"
#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace triptych::ui {

/// A second's worth of counting, for the boards whose pieces are not balanced.
class Tallies : public Derived<tiling::Puzzle, tiling::Tally> {
    Q_DECLARE_TR_FUNCTIONS(Tallies)

public:
    Tallies();

    /// `9,356` or `at least 1,000`; `tally` may be null.
    static QString inWords(const tiling::Tally* tally);
};

/// How many of the list's boards can be solved, which has the fewest solutions and which the most, and a
/// button to sort them so. It counts only while it is on screen.
class FamilySummary : public QWidget {
    Q_OBJECT

public:
    explicit FamilySummary(TilingDocument& document);

    const Tallies& tallies() const { return tallies_; }

protected:
    void showEvent(QShowEvent*) override { followDocument(); }

private:
    /// Those that are counted, from the most solutions to the fewest.
    std::vector<int> easiestFirst() const;
    void followDocument();
    void sumUp();
    void sort();

    TilingDocument& document_;
    Tallies tallies_;
    QLabel* summary_;
    QPushButton* sort_;
    /// A family's counts come hundreds a second.
    QTimer summaryDue_;
};

} // namespace triptych::ui
