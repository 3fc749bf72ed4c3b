#pragma once

#include "core/common/sat_solver.h"

#include <vector>

namespace triptych {

/// Counts true literals in unary, by a tree of partial counts (Bailleux and Boufkhad 2003) that is spelled
/// out only as high as has been asked.
class Totalizer {
public:
    explicit Totalizer(std::span<const int> inputs);

    int inputCount() const { return inputCount_; }
    /// A literal that is true if more than `count` inputs are. There must be more inputs than that.
    int exceeds(int count, SatSolver& solver);

private:
    int inputCount_;
    std::vector<Totalizer> halves_;
    /// By count.
    std::vector<int> exceeds_;
};

} // namespace triptych
