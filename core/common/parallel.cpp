#include "core/common/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace triptych {
namespace {

std::atomic<unsigned> coreShares = 0;

/// The standard library counts the machine's cores, of which `taskset` or a container may allow only some.
unsigned allowedCores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::thread::hardware_concurrency();
}

} // namespace

CoreShare::CoreShare() {
    ++coreShares;
}

CoreShare::~CoreShare() {
    --coreShares;
}

unsigned threadCount(const Budget& budget) {
    if (budget.threads != 0)
        return budget.threads;
    return std::max(1U, allowedCores() / std::max(1U, coreShares.load()));
}

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            if (!failed.test_and_set())
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        for (std::size_t running = 1; running < std::min<std::size_t>(threads, count); ++running)
            others.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace triptych
