#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

#include <mutex>
#include <string>
#include <vector>

namespace triptych::cli {

/// What `--verbose` says of one solve: each finding as it comes, then the time that each method took.
class VerboseLog {
public:
    /// Listens to `budget` if the option is given, and must then outlive its use.
    VerboseLog(const Arguments& arguments, Console& console, Budget& budget);
    VerboseLog(const VerboseLog&) = delete;
    VerboseLog& operator=(const VerboseLog&) = delete;

    void tellCosts() const;

private:
    struct Cost {
        std::string method;
        int turns = 0;
        Budget::Seconds time{};
    };

    void add(const TurnReport& turn);

    Console& console_;
    Budget::Clock::time_point began_ = Budget::Clock::now();
    std::mutex mutex_;
    std::vector<Cost> costs_;
};

} // namespace triptych::cli
