#include "ui/tiling/tiler.h"

#include <algorithm>

namespace triptych::ui {

Tiler::Tiler(TilingDocument& document)
    : document_(document), book_(std::bind_front(&Tiler::tile, this), std::chrono::milliseconds(10)) {
    connect(&document, &DocumentBase::changed, this, &Tiler::followDocument);
    connect(&book_, &Book::changed, this, [this] {
        bestSoFar_.reset();
        emit changed();
    });
    connect(&book_, &Book::failed, this, &Tiler::failed);
    for (JobRunner* runner : {&finder_, &counter_}) {
        connect(runner, &JobRunner::runningChanged, this, &Tiler::changed);
        connect(runner, &JobRunner::failed, this, &Tiler::failed);
    }
    followDocument();
}

tiling::Result Tiler::tile(const tiling::SeededPuzzle& board, const Budget& budget, Job& job) {
    const auto report = [&](const tiling::Result& best) {
        job.report([this, shared = std::make_shared<const tiling::Result>(best)] {
            if (book_.solving() != document_.currentIndex())
                return;
            bestSoFar_ = shared;
            emit changed();
        });
    };
    return tiling::solve(board.puzzle, budget, report, board.seed);
}

std::shared_ptr<const tiling::Result> Tiler::current() const {
    return bestSoFar_ ? bestSoFar_ : book_.answer(document_.currentIndex());
}

std::vector<tiling::Result> Tiler::allResults() const {
    std::vector<tiling::Result> results(document_.state().boards.size());
    for (int index = 0; index < std::ssize(results); ++index)
        if (const auto answer = book_.answer(index))
            results[index] = *answer;
    return results;
}

bool Tiler::isProved(int index) const {
    const auto known = book_.answer(index);
    return known && triptych::isProved(known->status);
}

void Tiler::solve() {
    if (!isProved(document_.currentIndex()))
        book_.solve(document_.currentIndex());
}

void Tiler::solveAll() {
    book_.solveAll([this](int index) { return !isProved(index); });
}

void Tiler::findAnother() {
    if (std::ranges::find(shown_, current()->tiling) == shown_.end())
        shown_.push_back(current()->tiling);
    whyNoOther_.clear();
    finder_.start(
        [board = subject_, shown = shown_, limit = timeLimit()](Job& job) {
            return tiling::another(board.puzzle, shown, board.seed, job.budget().within(limit));
        },
        std::bind_front(&Tiler::takeAnother, this));
}

void Tiler::takeAnother(tiling::Result result) {
    if (result.status == Status::Optimal) {
        document_.edit(tr("Another Tiling"),
                       document_.onCurrent([&](auto& board) { board.seed = result.seed; }));
        book_.setAnswer(document_.currentIndex(), std::make_shared<const tiling::Result>(std::move(result)));
    } else if (result.status != Status::Impossible) {
        whyNoOther_ = tr("The search for another tiling ended before it found one.");
    } else {
        whyNoOther_ =
            shown_.size() == 1
                ? tr("There is no other tiling that is as even.")
                : tr("There is no other: you have seen all %1 that are as even.").arg(shown_.size());
    }
}

void Tiler::count() {
    countProgress_ = 0;
    lastCount_.reset();
    const auto showProgress = [this](double done) {
        countProgress_ = done;
        emit changed();
    };
    counter_.start(
        [puzzle = subject_.puzzle, limit = timeLimit(), showProgress](Job& job) {
            return tiling::countTilings(puzzle, job.budget().within(limit),
                                        [&](double done) { job.report([=] { showProgress(done); }); });
        },
        [this](tiling::TilingCount total) { lastCount_ = std::move(total); });
}

std::optional<double> Tiler::countProgress() const {
    return counter_.isRunning() ? std::optional(countProgress_) : std::nullopt;
}

void Tiler::stop() {
    book_.stop();
    finder_.stop();
    counter_.stop();
}

void Tiler::followDocument() {
    const tiling::SeededPuzzle before = std::exchange(subject_, document_.currentPuzzle());
    bestSoFar_.reset();
    book_.setPuzzles(document_.puzzles(), document_.currentIndex());
    if (before != subject_) {
        whyNoOther_.clear();
        finder_.abandon();
    }
    if (before.puzzle != subject_.puzzle) {
        shown_.clear();
        lastCount_.reset();
        counter_.abandon();
    }
    emit changed();
}

} // namespace triptych::ui
