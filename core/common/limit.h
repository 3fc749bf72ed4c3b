#pragma once

#include "core/common/budget.h"

#include <string>
#include <string_view>

namespace triptych {

/// What ended a computation before its proof.
enum class Limit {
    Stop,
    Time,
    Memory,
    Size, ///< The puzzle is beyond the methods, whatever the time and memory.
};

/// Why an expired budget has ended.
inline Limit limitOf(const Budget& budget) {
    return Budget::Clock::now() >= budget.deadline ? Limit::Time : Limit::Stop;
}

constexpr std::string_view sentenceOf(Limit limit) {
    switch (limit) {
    case Limit::Time: return "The time limit came before a proof.";
    case Limit::Memory: return "The memory limit came before a proof.";
    case Limit::Size: return "The puzzle is too large for a proof.";
    case Limit::Stop: break;
    }
    return "The search was stopped before a proof.";
}

/// What would help, in a sentence.
constexpr std::string_view adviceFor(Limit limit) {
    switch (limit) {
    case Limit::Time: return "More time may help (triptych-cli --time-limit).";
    case Limit::Memory: return "More memory may help (triptych-cli --memory-limit).";
    case Limit::Size: return "More time or memory would not help; a smaller puzzle would.";
    case Limit::Stop: break;
    }
    return "Left to run, it may get further.";
}

/// What ended a solve and what would help.
inline std::string endingOf(Limit limit) {
    return std::string(sentenceOf(limit)).append(" ").append(adviceFor(limit));
}

} // namespace triptych
