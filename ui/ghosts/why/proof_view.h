#pragma once

#include "core/ghosts/insight/ladder.h"
#include "core/ghosts/insight/on_time.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/why/exhibit.h"
#include "ui/ghosts/why/walks.h"

namespace triptych::ui {

class ProofPage;

/// Why a house cannot be done in fewer steps: the ladder, and then the proof for its decisive rung at some
/// deadline.
class ProofView : public QObject {
    Q_OBJECT

public:
    ProofView();

    ProofPage* page() const { return page_; }
    std::vector<DerivedBase*> values() { return {&ladder_, &onTime_, &loneWalk_, &queueWalk_}; }

    /// Also brings the page up to date. The house must have ghosts.
    Exhibit exhibit(const ghosts::SharedHouse& house, const std::shared_ptr<const ghosts::Solution>& outcome);
    void release();

    /// For the next exhibit, in place of the one just under the answer.
    void askForDeadline(int deadline) { askedDeadline_ = deadline; }
    /// Takes the time diagram's axis from the ghost that starts or ends on a cell.
    void select(Cell place);

signals:
    /// The user wants to see something else.
    void chosen();
    void rungChosen(const triptych::ui::GroupSolution& rung);

private:
    using Solved = std::pair<ghosts::SharedHouse, std::shared_ptr<const ghosts::Solution>>;
    using GroupDeadline = std::tuple<ghosts::SharedHouse, std::vector<int>, int>;

    Exhibit showProof();
    Exhibit showLoneGhost(Verdict verdict);
    Exhibit showDeadlock(Verdict verdict);
    Exhibit showQueue(Verdict verdict);
    Exhibit showShades(Verdict verdict);
    GroupSolution rung(int index) const {
        return {solved_->first, shown_->rungs[index].ghosts, {shown_, &shown_->rungs[index].solution}};
    }
    /// With the ladder.
    std::shared_ptr<HouseScene> sceneOf(Cast cast, Layers layers, HouseScene::Remarks remarks = {}) const;
    int latestDeadline() const;

    ProofPage* page_;
    Derived<Solved, ghosts::Ladder> ladder_;
    Derived<GroupDeadline, ghosts::OnTime> onTime_;
    DerivedWalk loneWalk_{walkRules()};
    Derived<Solved, Walk> queueWalk_;
    /// The ladder that the choices below belong to, and its house.
    std::shared_ptr<const ghosts::Ladder> shown_;
    std::optional<Solved> solved_;

    std::optional<int> selected_;
    int deadline_ = 0;
    std::optional<int> askedDeadline_;
};

} // namespace triptych::ui
