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
    /// Solves this puzzle first; does nothing if it is being solved.
    void solve(int index);
    /// Queues the puzzles for which `wanted(index)` holds.
    void solveAll(const std::function<bool(int)>& wanted);
    /// Keeps the best so far of the puzzle being solved, and empties the queue.
    void stop();

    bool isBusy() const { return solving_.has_value(); }
    std::optional<int> solving() const { return solving_; }
    bool isWaiting(int index) const;

signals:
    /// An answer came, or isBusy(), solving() or the queue changed. Not sent by setPuzzles().
    void changed();
    /// Sent after changed().
    void answered(int index);
    void failed(const QString& message);

protected:
    using Erased = std::shared_ptr<const void>;
    using Work = std::function<Erased(Job&)>;

    AnswerBookBase();

    /// `isSame(before, now)` compares a puzzle of the old list with one of the new.
    void rematch(int count, const std::function<bool(int, int)>& isSame);
    const Erased& erasedAnswer(int index) const { return answers_[index]; }
    void store(int index, Erased answer);
    void solveWith(int index, Work work);

private:
    virtual Work workFor(int index) const = 0;
    void begin(int index, Work work);
    void solveNext();

    std::vector<Erased> answers_;
    std::deque<int> waiting_;
    std::optional<int> solving_;
    bool isStopping_ = false;
    JobRunner runner_;
};

template <typename Puzzle, typename Answer>
class AnswerBook : public AnswerBookBase {
public:
    using Puzzles = std::shared_ptr<const std::vector<Puzzle>>;
    /// Runs on a worker. The budget has the user's time limit; the job is for reports.
    using Solve = std::function<Answer(const Puzzle&, const Budget&, Job&)>;

    explicit AnswerBook(Solve solver) : solver_(std::move(solver)) {}

    /// To be called after every change to the document.
    void setPuzzles(Puzzles puzzles) {
        const Puzzles before = std::exchange(puzzles_, std::move(puzzles));
        rematch(static_cast<int>(puzzles_->size()),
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

    Work bind(int index, Solve solver) const {
        return [puzzles = puzzles_, index, solver = std::move(solver),
                limit = timeLimit()](Job& job) -> Erased {
            return std::make_shared<const Answer>(solver((*puzzles)[index], job.budget().within(limit), job));
        };
    }

    Solve solver_;
    Puzzles puzzles_;
};

} // namespace triptych::ui
