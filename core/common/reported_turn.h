#pragma once

#include "core/common/budget.h"

#include <string>
#include <utility>

namespace triptych {

/// Times a method's turn, and reports it to Budget::onTurn when it ends, even by a Halt.
class ReportedTurn {
public:
    ReportedTurn(const Budget& budget, std::string_view method) : budget_(budget), method_(method) {}
    ReportedTurn(const ReportedTurn&) = delete;
    ReportedTurn& operator=(const ReportedTurn&) = delete;
    ~ReportedTurn() {
        if (budget_.onTurn)
            budget_.onTurn({method_, finding_, Budget::Clock::now() - began_});
    }

    void found(std::string finding) { finding_ = std::move(finding); }

private:
    const Budget& budget_;
    std::string_view method_;
    std::string finding_;
    Budget::Clock::time_point began_ = Budget::Clock::now();
};

/// For the many small solves inside one turn.
inline Budget unreported(Budget budget) {
    budget.onTurn = nullptr;
    return budget;
}

} // namespace triptych
