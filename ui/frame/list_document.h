#pragma once

#include "ui/frame/document.h"

#include <algorithm>
#include <vector>

namespace triptych::ui {

/// A document whose state holds a list of puzzles at `List`, one of which is on screen. A change to another
/// one, as by undo, brings that one on screen.
template <typename State, typename Puzzle, std::vector<Puzzle> State::* List>
class ListDocument : public Document<State> {
public:
    using PuzzleChange = std::function<void(Puzzle&)>;

    ListDocument() : seen_(puzzles()) {}

    std::shared_ptr<const std::vector<Puzzle>> puzzles() const {
        return {this->snapshot(), &(this->state().*List)};
    }
    int count() const { return static_cast<int>((this->state().*List).size()); }
    int currentIndex() const { return index_; }
    const Puzzle& currentPuzzle() const { return (this->state().*List)[index_]; }

    /// Sends changed(), though it is no edit.
    void setCurrentIndex(int index) {
        this->endStroke();
        if (std::exchange(index_, index) != index)
            this->announce();
    }

    /// For edit(), extendStroke() and redoStroke().
    typename Document<State>::Change onCurrent(PuzzleChange change) const {
        return [index = index_, change = std::move(change)](State& state) { change((state.*List)[index]); };
    }

protected:
    void adjust() override {
        if (seen_ == puzzles())
            return;
        const auto before = std::exchange(seen_, puzzles());
        const auto [then, now] = std::ranges::mismatch(*before, *seen_);
        if (then != before->end() || now != seen_->end())
            index_ = static_cast<int>(std::min(now - seen_->begin(), std::ssize(*seen_) - 1));
    }

private:
    std::shared_ptr<const std::vector<Puzzle>> seen_;
    int index_ = 0;
};

} // namespace triptych::ui
