#include "app/cli/stop_signals.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;

// A signal handler may touch nothing but lock-free atomics.
std::atomic<bool> hasNothingToKeep = false;
std::atomic<int> firstSignal = 0;
std::atomic<Clock::time_point> firstArrival;
static_assert(decltype(firstArrival)::is_always_lock_free);

void endBy(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onStopSignal(int signal) {
    // One signal can arrive twice: from the terminal, and from a parent that passes it on.
    constexpr std::chrono::milliseconds echo{500};
    const Clock::time_point now = Clock::now();
    if (!wasStopSignalled()) {
        firstArrival = now;
        firstSignal = signal;
    }
    if (hasNothingToKeep || now - firstArrival.load() > echo)
        endBy(signal);
    else
        std::signal(signal, onStopSignal);
}

} // namespace

void treatSignalsAsStop() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, onStopSignal);
}

bool wasStopSignalled() {
    return firstSignal != 0;
}

void endIfSignalled() {
    if (wasStopSignalled())
        endBy(firstSignal);
}

NothingToKeep::NothingToKeep() {
    hasNothingToKeep = true;
}

NothingToKeep::~NothingToKeep() {
    hasNothingToKeep = false;
}

} // namespace triptych::cli
