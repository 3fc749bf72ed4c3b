#include "core/ghosts/checker.h"

#include "core/ghosts/wording.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

namespace triptych::ghosts {
namespace {

class Checker {
public:
    /// Of `opened`, only the rules and the terms count.
    Checker(const House& house, const Plan& plan, const OpenedPlan& opened)
        : house_(house), plan_(plan), opened_(opened), lastSteps_(opened.lastStepsIn(house)),
          firstOn_(house.size(), nobody), nextOn_(house.ghosts.size()) {}

    std::vector<Fault> run(const Budget& budget) && {
        checkEnds(Fault::Kind::WrongStart, &Ghost::start);
        for (; !isFull() && !budget.expired(); ++step_) {
            checkStep();
            if (step_ == plan_.steps()) {
                checkEnds(Fault::Kind::WrongGoal, &Ghost::goal);
                break;
            }
        }
        return std::move(faults_);
    }

private:
    static constexpr int nobody = -1;

    bool isFull() const { return faults_.size() == maxFaults; }
    bool isGone(int ghost) const { return opened_.vanishes && step_ > lastSteps_[ghost]; }
    Cell now(int ghost) const { return plan_.paths[ghost][step_]; }
    Cell before(int ghost) const { return plan_.paths[ghost][std::max(0, step_ - 1)]; }

    void report(Fault::Kind kind, std::vector<int> ghosts) {
        if (isFull())
            return;
        Fault fault{kind, step_, now(ghosts.front()), std::move(ghosts)};
        fault.sentence = sentenceOf(fault, house_, plan_, opened_.terms);
        faults_.push_back(std::move(fault));
    }

    void checkEnds(Fault::Kind kind, Cell Ghost::* end) {
        for (int ghost = 0; ghost < house_.ghostCount(); ++ghost)
            if (now(ghost) != house_.ghosts[ghost].*end)
                report(kind, {ghost});
    }

    /// Chains the ghosts on each cell in ascending order, checks them, and clears the chains.
    void checkStep() {
        unopposed_.clear();
        for (int ghost = house_.ghostCount() - 1; ghost >= 0; --ghost)
            if (firstOn_.contains(now(ghost)) && !isGone(ghost))
                nextOn_[ghost] = std::exchange(firstOn_[now(ghost)], ghost);
        for (int ghost = 0; ghost < house_.ghostCount() && !isFull(); ++ghost) {
            if (isGone(ghost))
                continue;
            checkMove(ghost);
            checkCollisions(ghost);
        }
        for (int ghost = 0; ghost < house_.ghostCount(); ++ghost)
            if (firstOn_.contains(now(ghost)))
                firstOn_[now(ghost)] = nobody;
    }

    void checkMove(int ghost) {
        const Cell from = before(ghost);
        const Cell to = now(ghost);
        if (!house_.isCorridor(to))
            report(Fault::Kind::OffCorridor, {ghost});
        if (std::llabs(0LL + to.x - from.x) + std::llabs(0LL + to.y - from.y) > 1)
            report(Fault::Kind::Jump, {ghost});
        else if (opened_.turns() && step_ > 0)
            checkHeading(ghost, to - from);
    }

    void checkHeading(int ghost, Cell move) {
        const Cell faced = wayOf(opened_.headings[ghost][step_ - 1]);
        const Cell faces = wayOf(opened_.headings[ghost][step_]);
        if (move != Cell{} && (move != faced || move != faces))
            report(Fault::Kind::Sideways, {ghost});
        else if (faces != Cell{} && faces + faced == Cell{})
            report(Fault::Kind::HalfTurn, {ghost});
    }

    void checkCollisions(int ghost) {
        const Cell from = before(ghost);
        const Cell to = now(ghost);
        if (!firstOn_.contains(to))
            return;
        if (firstOn_[to] == ghost && nextOn_[ghost] != nobody) {
            std::vector<int> crowd;
            for (int other = ghost; other != nobody; other = nextOn_[other])
                crowd.push_back(other);
            report(Fault::Kind::SharedCell, std::move(crowd));
        }
        if (from == to || !firstOn_.contains(from) || unopposed_.contains({from, to}))
            return;
        int others = 0;
        bool isOpposed = false;
        for (int other = firstOn_[from]; other != nobody; other = nextOn_[other], ++others) {
            isOpposed = isOpposed || before(other) == to;
            if (other > ghost && before(other) == to)
                report(Fault::Kind::Swap, {ghost, other});
        }
        if (others > 1 && !isOpposed)
            unopposed_.emplace(from, to);
    }

    const House& house_;
    const Plan& plan_;
    const OpenedPlan& opened_;
    std::vector<int> lastSteps_;
    Grid<int> firstOn_;
    std::vector<int> nextOn_;
    /// Moves of this step out of a shared cell that are no swap, so that a crowd is not searched once for
    /// each follower.
    std::set<std::pair<Cell, Cell>> unopposed_;
    int step_ = 0;
    std::vector<Fault> faults_;
};

std::vector<Fault> faultsUnder(const OpenedPlan& rules, const House& house, const Plan& plan,
                               const Budget& budget) {
    const auto isOdd = [&](const Path& path) { return path.empty() || std::ssize(path) != plan.steps() + 1; };
    if (plan.paths.size() != house.ghosts.size() || std::ranges::any_of(plan.paths, isOdd))
        return {{.sentence = sentenceOf({.kind = Fault::Kind::WrongShape}, house, plan)}};
    return Checker(house, plan, rules).run(budget);
}

} // namespace

std::vector<Fault> findFaults(const House& house, const Plan& plan, const Budget& budget) {
    return faultsUnder({}, house, plan, budget);
}

std::vector<Fault> findFaults(const House& house, const OpenedPlan& opened, const Budget& budget) {
    return faultsUnder(opened, house, opened.plan, budget);
}

} // namespace triptych::ghosts
