#pragma once

#include "core/common/meter.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

namespace triptych {

/// CaDiCaL, made to stop at once. It can go a second without looking at its terminator, so it runs on a
/// thread of its own that shares nothing with the caller, and is left to wind down and free its memory there.
class SatSolver {
public:
    /// When a call gives up.
    struct Limits {
        int conflicts = 0;
        /// None if negative.
        int decisions = -1;
    };

    SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;
    ~SatSolver();

    int newVariable() { return ++variables_; }
    int variableCount() const { return variables_; }
    std::int64_t clauseCount() const { return clauses_; }
    void add(std::span<const int> clause);
    void add(std::initializer_list<int> clause) { add(std::span(clause)); }

    /// The assumptions hold for this call. If the budget has expired, the solver is fit only to be destroyed.
    Decision solve(std::span<const int> assumptions, Limits limits, const Budget& budget);
    Decision solve(int conflicts, const Budget& budget) { return solve({}, {conflicts}, budget); }
    /// The clauses learned in all calls so far, a count of the work done.
    std::int64_t learnedCount() const;
    /// After Found.
    bool isTrue(int variable) const;
    /// After Refuted: whether the refutation used this assumption.
    bool isToBlame(int assumption) const;

private:
    struct Engine;

    std::shared_ptr<Engine> engine_;
    int variables_ = 0;
    std::int64_t clauses_ = 0;
};

} // namespace triptych
