#include "ui/widgets/answer_book.h"

#include <algorithm>
#include <set>

namespace triptych::ui {

AnswerBookBase::AnswerBookBase(std::chrono::milliseconds pause) {
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &AnswerBookBase::solveMissing);
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
        solving_.reset();
        solveNext();
        emit changed();
        emit failed(message);
    });
}

void AnswerBookBase::setAutomatic(bool automatic) {
    isAutomatic_ = automatic;
    automatic ? pause_.start() : pause_.stop();
    emit changed();
}

void AnswerBookBase::solveMissing() {
    const std::set<int> queued(waiting_.begin(), waiting_.end());
    const std::optional<int> underWay = isStopping_ ? std::nullopt : solving_;
    if (lacksAnswer(current_))
        solve(current_);
    solveAll([&](int index) { return lacksAnswer(index) || queued.contains(index) || index == underWay; });
}

void AnswerBookBase::solve(int index) {
    if (solving_ != index || isStopping_)
        solveWith(index, workFor(index));
}

void AnswerBookBase::solveAll(const std::function<bool(int)>& wanted) {
    waiting_.clear();
    for (int index = 0; index < std::ssize(answers_); ++index)
        if (index != solving_ && wanted(index))
            waiting_.push_back(index);
    solveNext();
    emit changed();
}

void AnswerBookBase::stop() {
    pause_.stop();
    waiting_.clear();
    isStopping_ = true;
    runner_.stop();
    emit changed();
}

bool AnswerBookBase::isDue(int index) const {
    return solving_ == index || (pause_.isActive() && lacksAnswer(index)) ||
           std::ranges::find(waiting_, index) != waiting_.end();
}

void AnswerBookBase::rematch(int count, int current, const std::function<bool(int, int)>& isSame) {
    current_ = current;
    if (isAutomatic_)
        pause_.start();

    // One edit inserts, removes, changes or swaps with a neighbour, so a puzzle moves by one place at most.
    std::vector<int> movedTo(answers_.size(), -1);
    std::vector<Erased> answers(count);
    for (int now = 0; now < count; ++now) {
        for (const int before : {now, now - 1, now + 1}) {
            if (before < 0 || before >= std::ssize(answers_) || !isSame(before, now))
                continue;
            answers[now] = answers_[before];
            if (movedTo[before] < 0)
                movedTo[before] = now;
            break;
        }
    }
    answers_ = std::move(answers);
    for (int& index : waiting_)
        index = movedTo[index];
    std::erase(waiting_, -1);
    if (solving_ && movedTo[*solving_] >= 0) {
        solving_ = movedTo[*solving_];
    } else {
        solving_.reset();
        runner_.abandon();
        solveNext();
    }
}

void AnswerBookBase::store(int index, Erased answer) {
    answers_[index] = std::move(answer);
    emit changed();
    emit answered(index);
}

void AnswerBookBase::solveWith(int index, Work work) {
    if (solving_ && !isStopping_)
        waiting_.push_front(*solving_);
    std::erase(waiting_, index);
    begin(index, std::move(work));
    emit changed();
}

void AnswerBookBase::solveNext() {
    if (solving_ || waiting_.empty())
        return;
    const int index = waiting_.front();
    waiting_.pop_front();
    begin(index, workFor(index));
}

void AnswerBookBase::begin(int index, Work work) {
    solving_ = index;
    isStopping_ = false;
    runner_.start(std::move(work), [this](Erased answer) {
        const int solved = *std::exchange(solving_, std::nullopt);
        solveNext();
        store(solved, std::move(answer));
    });
}

} // namespace triptych::ui
