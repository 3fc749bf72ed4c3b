#pragma once

#include "ui/widgets/job_runner.h"
#include "ui/widgets/preferences.h"

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace triptych::ui {

/// The answers to a list of puzzles, and the queue of those still to be solved, one at a time.
///
/// An answer belongs to a puzzle's value and not to its place: it follows a puzzle that moves in the list,
/// and goes, like a solve in progress, the moment that its puzzle is edited.
class AnswerBookBase : public QObject {
    Q_OBJECT

public:
    /// Whether puzzles without an answer are solved unasked, the current one first, once edits pause.
    void setAutomatic(bool automatic);
    /// Solves this puzzle first; does nothing if it is being solved.
    void solve(int index);
    /// Queues the puzzles for which `wanted(index)` holds.
    void solveAll(const std::function<bool(int)>& wanted);
    /// Keeps the best so far of the puzzle being solved, and empties the queue.
    void stop();

    bool isBusy() const { return solving_ || isDue(current_); }
    std::optional<int> solving() const { return solving_; }
    /// Whether the puzzle is being solved, or soon will be.
    bool isDue(int index) const;

signals:
    /// An answer came, or the work changed. Not sent by setPuzzles().
    void changed();
    /// Sent after changed().
    void answered(int index);
    void failed(const QString& message);

protected:
    using Erased = std::shared_ptr<const void>;
    using Work = std::function<Erased(Job&)>;

    explicit AnswerBookBase(std::chrono::milliseconds pause);

    /// `isSame(before, now)` compares a puzzle of the old list with one of the new.
    void rematch(int count, int current, const std::function<bool(int, int)>& isSame);
    const Erased& erasedAnswer(int index) const { return answers_[index]; }
    void store(int index, Erased answer);
    void solveWith(int index, Work work);

private:
    virtual Work workFor(int index) const = 0;
    virtual bool isComplete(int index) const = 0;
    bool lacksAnswer(int index) const { return !answers_[index] && isComplete(index); }
    void solveMissing();
    void begin(int index, Work work);
    void solveNext();

    std::vector<Erased> answers_;
    std::deque<int> waiting_;
    std::optional<int> solving_;
    bool isStopping_ = false;
    int current_ = 0;
    bool isAutomatic_ = false;
    QTimer pause_;
    JobRunner runner_;
};

template <typename Puzzle, typename Answer>
class AnswerBook : public AnswerBookBase {
public:
    using Puzzles = std::shared_ptr<const std::vector<Puzzle>>;
    /// Runs on a worker. The budget has the user's time limit; the job is for reports.
    using Solve = std::function<Answer(const Puzzle&, const Budget&, Job&)>;

    /// `pause` is how long edits must rest before an automatic solve, which skips the puzzles whose index
    /// fails `isComplete`.
    AnswerBook(Solve solver, std::chrono::milliseconds pause, std::function<bool(int)> isComplete = {})
        : AnswerBookBase(pause), solver_(std::move(solver)), isComplete_(std::move(isComplete)) {}

    /// To be called after every change to the document.
    void setPuzzles(Puzzles puzzles, int current) {
        const Puzzles before = std::exchange(puzzles_, std::move(puzzles));
        rematch(static_cast<int>(puzzles_->size()), current,
                [&](int then, int now) { return (*before)[then] == (*puzzles_)[now]; });
    }

    /// Null until there is one.
    std::shared_ptr<const Answer> answer(int index) const {
        return std::static_pointer_cast<const Answer>(erasedAnswer(index));
    }
    void setAnswer(int index, std::shared_ptr<const Answer> known) { store(index, std::move(known)); }

    using AnswerBookBase::solve;
    /// Solves this puzzle now, in another way than the usual.
    void solve(int index, Solve solver) { solveWith(index, bind(index, std::move(solver))); }

private:
    Work workFor(int index) const override { return bind(index, solver_); }
    bool isComplete(int index) const override { return !isComplete_ || isComplete_(index); }

    Work bind(int index, Solve solver) const {
        return [puzzles = puzzles_, index, solver = std::move(solver),
                limit = timeLimit()](Job& job) -> Erased {
            return std::make_shared<const Answer>(solver((*puzzles)[index], job.budget().within(limit), job));
        };
    }

    Solve solver_;
    std::function<bool(int)> isComplete_;
    Puzzles puzzles_;
};

} // namespace triptych::ui
