#pragma once

#include "core/tree/ledger.h"
#include "core/tree/tree.h"
#include "ui/widgets/job_runner.h"

#include <optional>

namespace triptych::ui {

/// Grows the document's tree on a worker, and works out the food of whichever season is being looked at.
class Nursery : public QObject {
    Q_OBJECT

public:
    Nursery();

    /// Starts growing, unless this is what was last asked for.
    void order(const tree::Recipe& recipe, int seasons);
    /// Starts again, after a Stop.
    void regrow();
    void stop() { grower_.stop(); }
    /// The season that ledger() should come to hold, if any.
    void watch(std::optional<int> season);

    /// While isGrowing(), the tree before or a bare trunk.
    const tree::Tree& current() const { return tree_; }
    bool isGrowing() const { return grower_.isRunning(); }
    bool isFullGrown() const { return !isGrowing() && tree_.lastSeason() == seasons_; }
    int seasonsOrdered() const { return seasons_; }
    int seasonsSoFar() const { return seasonsSoFar_; }
    /// Of current(), though perhaps of another season than the one watched; or null.
    const std::shared_ptr<const tree::Ledger>& ledger() const { return ledger_; }

signals:
    void changed();
    void grown();
    void failed(const QString& message);

private:
    void replaceTree(tree::Tree next);
    void updateLedger();

    tree::Recipe recipe_;
    int seasons_ = 0;
    int seasonsSoFar_ = 0;
    tree::Tree tree_;
    std::optional<int> watched_;
    std::shared_ptr<const tree::Ledger> ledger_;
    JobRunner grower_;
    JobRunner accountant_;
};

} // namespace triptych::ui
