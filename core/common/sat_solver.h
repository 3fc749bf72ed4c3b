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
    SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;
    ~SatSolver();

    int newVariable() { return ++variables_; }
    int variableCount() const { return variables_; }
    void add(std::span<const int> clause);
    void add(std::initializer_list<int> clause) { add(std::span(clause)); }

    /// Gives up after so many conflicts. If the budget has expired, the solver is fit only to be destroyed.
    Verdict solve(int conflicts, const Budget& budget);
    /// The clauses learned in all calls so far, a count of the work done.
    std::int64_t learnedCount() const;
    /// After Found.
    bool isTrue(int variable) const;

private:
    struct Engine;

    std::shared_ptr<Engine> engine_;
    int variables_ = 0;
};

} // namespace triptych
