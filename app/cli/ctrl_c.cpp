#include "app/cli/ctrl_c.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;

// A signal handler may touch nothing but lock-free atomics.
std::atomic<bool> hasNothingToKeep = false;
std::atomic<Clock::time_point> firstPress = Clock::time_point::max();
static_assert(decltype(firstPress)::is_always_lock_free);

void onCtrlC(int signal) {
    // One press can arrive twice: from the terminal, and from a parent that passes it on.
    constexpr std::chrono::milliseconds echo{500};
    const Clock::time_point now = Clock::now();
    if (!wasCtrlCPressed())
        firstPress = now;
    const bool ends = hasNothingToKeep || now - firstPress.load() > echo;
    std::signal(signal, ends ? SIG_DFL : onCtrlC);
    if (ends)
        std::raise(signal);
}

} // namespace

void treatCtrlCAsStop() {
    std::signal(SIGINT, onCtrlC);
}

bool wasCtrlCPressed() {
    return firstPress.load() != Clock::time_point::max();
}

NothingToKeep::NothingToKeep() {
    hasNothingToKeep = true;
}

NothingToKeep::~NothingToKeep() {
    hasNothingToKeep = false;
}

} // namespace triptych::cli
