#pragma once

#include "core/ghosts/insight/on_time.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/why/exhibit.h"
#include "ui/ghosts/why/walks.h"

namespace triptych::ui {

class ProofPage;

/// Why a house cannot be done in fewer steps: the ladder, and then the proof for its decisive rung at some
/// deadline, or the plan of a rung that the user chose.
class ProofView : public QObject {
    Q_OBJECT

public:
    ProofView();

    ProofPage& page() const { return *page_; }
    std::vector<DerivedBase*> values() { return {&ladder_, &onTime_, &rungWalk_, &queueWalk_}; }

    /// Also brings the page up to date. The house must have ghosts.
    Exhibit exhibit(const ghosts::SharedHouse& house, const std::shared_ptr<const ghosts::Solution>& outcome);
    void release();
    /// From a rung's plan.
    void returnToProof() { rung_.reset(); }
    /// For the next exhibit, in place of the one just under the answer.
    void askForDeadline(int deadline) { askedDeadline_ = deadline; }
    /// Picks out the ghost that is on a cell in a rung's plan, or none.
    void select(Cell place, double time);

signals:
    /// The user wants to see something else.
    void chosen();

private:
    using Solved = std::pair<ghosts::SharedHouse, std::shared_ptr<const ghosts::Solution>>;
    using GroupDeadline = std::tuple<ghosts::SharedHouse, std::vector<int>, int>;
    using ChosenRung =
        std::tuple<ghosts::SharedHouse, std::shared_ptr<const ghosts::Rung>, std::optional<int>>;

    Exhibit showRung();
    Exhibit showProof();
    Exhibit showLoneGhost(Verdict verdict);
    Exhibit showDeadlock(Verdict verdict);
    Exhibit showQueue(Verdict verdict);
    Exhibit showShades(Verdict verdict);
    std::shared_ptr<const ghosts::Rung> rung(int index) const { return {shown_, &shown_->rungs[index]}; }
    int latestDeadline() const;
    static Exhibit pending(const DerivedBase& value);

    ProofPage* page_;
    Derived<Solved, ghosts::Ladder> ladder_;
    Derived<GroupDeadline, ghosts::OnTime> onTime_;
    Derived<ChosenRung, Walk> rungWalk_;
    Derived<Solved, Walk> queueWalk_;
    /// The ladder that the choices below belong to, and its house.
    std::shared_ptr<const ghosts::Ladder> shown_;
    std::optional<Solved> solved_;
    std::optional<int> rung_;
    std::optional<int> selected_;
    int deadline_ = 0;
    std::optional<int> askedDeadline_;
};

} // namespace triptych::ui
