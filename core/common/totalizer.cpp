#include "core/common/totalizer.h"

namespace triptych {

Totalizer::Totalizer(std::span<const int> inputs) : inputCount_(static_cast<int>(inputs.size())) {
    if (inputCount_ == 1)
        exceeds_ = {inputs.front()};
    else
        halves_ = {Totalizer(inputs.first(inputCount_ / 2)), Totalizer(inputs.subspan(inputCount_ / 2))};
}

int Totalizer::exceeds(int count, SatSolver& solver) {
    while (std::ssize(exceeds_) <= count) {
        const int output = exceeds_.emplace_back(solver.newVariable());
        const int total = static_cast<int>(exceeds_.size());
        for (int first = 0; first <= total; ++first) {
            const int second = total - first;
            if (first > halves_[0].inputCount_ || second > halves_[1].inputCount_)
                continue;
            std::vector<int> clause{output};
            if (first > 0)
                clause.push_back(-halves_[0].exceeds(first - 1, solver));
            if (second > 0)
                clause.push_back(-halves_[1].exceeds(second - 1, solver));
            solver.add(clause);
        }
    }
    return exceeds_[count];
}

} // namespace triptych
