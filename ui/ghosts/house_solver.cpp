#include "ui/ghosts/house_solver.h"

namespace triptych::ui {
namespace {

/// A second try that is stopped early must not lose what the first one found.
void keepTheBetter(ghosts::Solution& now, const ghosts::Solution& earlier) {
    if (isProved(now.status))
        return;
    if (earlier.lowerBound > now.lowerBound) {
        now.lowerBound = earlier.lowerBound;
        now.reason = earlier.reason;
    }
    if (hasSolution(earlier.status) &&
        (!hasSolution(now.status) || earlier.plan.steps() < now.plan.steps())) {
        now.plan = earlier.plan;
        now.status = Status::Feasible;
    }
    if (hasSolution(now.status) && now.plan.steps() == now.lowerBound)
        now.status = Status::Optimal;
}

} // namespace

HouseSolver::HouseSolver(HouseDocument& document)
    : document_(document), book_(improving(nullptr), std::chrono::milliseconds(120), [&document](int index) {
          return document.state().houses[index].awaitedMap.empty();
      }) {
    connect(&document, &DocumentBase::changed, this, &HouseSolver::followDocument);
    connect(&book_, &AnswerBookBase::changed, this, &HouseSolver::changed);
    connect(&book_, &AnswerBookBase::answered, this, [this] { progress_.reset(); });
    connect(&book_, &AnswerBookBase::failed, this, &HouseSolver::failed);
    followDocument();
}

HouseSolver::Book::Solve HouseSolver::improving(std::shared_ptr<const ghosts::Solution> earlier) {
    return [this, earlier = std::move(earlier)](const ghosts::SharedHouse& house, const Budget& budget,
                                                Job& job) {
        const auto solution = std::make_shared<ghosts::Solution>(
            ghosts::solve(*house, budget, [&](const ghosts::Progress& bounds) {
                job.report([this, house, bounds] {
                    progress_.emplace(house, bounds);
                    emit changed();
                });
            }));
        if (earlier)
            keepTheBetter(*solution, *earlier);
        HouseAnswer found{solution};
        if (hasSolution(solution->status))
            found.playback = std::make_shared<const Playback>(
                std::shared_ptr<const ghosts::Plan>(solution, &solution->plan), house->size());
        return found;
    };
}

void HouseSolver::solve() {
    const int index = document_.currentIndex();
    if (!isProved(index) && book_.solving() != index)
        book_.solve(index, improving(answer(index).solution));
}

void HouseSolver::solveAll() {
    book_.solveAll([this](int index) { return !isProved(index); });
}

HouseAnswer HouseSolver::answer(int index) const {
    const auto known = book_.answer(index);
    return known ? *known : HouseAnswer{};
}

bool HouseSolver::isProved(int index) const {
    const auto known = book_.answer(index);
    return known && triptych::isProved(known->solution->status);
}

const ghosts::Progress* HouseSolver::progress(int index) const {
    const bool isKnown =
        book_.solving() == index && progress_ && progress_->first == document_.state().houses[index].house;
    return isKnown ? &progress_->second : nullptr;
}

void HouseSolver::followDocument() {
    auto houses = std::make_shared<std::vector<ghosts::SharedHouse>>();
    for (const ghosts::SavedHouse& saved : document_.state().houses)
        houses->push_back(saved.house);
    book_.setPuzzles(std::move(houses), document_.currentIndex());
}

} // namespace triptych::ui
