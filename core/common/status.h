#pragma once

#include <string_view>

namespace triptych {

/// How a computation ended.
enum class Status {
    Optimal,    ///< A solution, and a proof that none is better.
    Feasible,   ///< A solution; a limit or Stop came before the proof.
    Impossible, ///< A proof that there is no solution.
    Unknown,    ///< Neither; a limit or Stop came first.
};

constexpr bool isProved(Status status) {
    return status == Status::Optimal || status == Status::Impossible;
}

constexpr bool hasSolution(Status status) {
    return status == Status::Optimal || status == Status::Feasible;
}

constexpr std::string_view nameOf(Status status) {
    switch (status) {
    case Status::Optimal: return "optimal";
    case Status::Feasible: return "feasible";
    case Status::Impossible: return "impossible";
    case Status::Unknown: break;
    }
    return "unknown";
}

} // namespace triptych
