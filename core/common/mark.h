#pragma once

#include <string_view>

namespace triptych {

/// What a check makes of somebody else's answer.
enum class Mark {
    Best,
    Legal,     ///< It keeps the rules, but is not the best, or is not known to be.
    Plausible, ///< It passes every test that can be made without its program's random numbers.
    Wrong,
    Unknown, ///< A limit came before it could be told from a wrong one.
};

constexpr std::string_view nameOf(Mark mark) {
    switch (mark) {
    case Mark::Best: return "best";
    case Mark::Legal: return "legal";
    case Mark::Plausible: return "plausible";
    case Mark::Wrong: return "wrong";
    case Mark::Unknown: break;
    }
    return "unknown";
}

} // namespace triptych
