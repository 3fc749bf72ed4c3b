#pragma once

#include <stdexcept>
#include <string>

namespace triptych::cli {

enum class ExitCode {
    Proved = 0,
    FileError = 1,
    BadInput = 2,
    LimitReached = 3,
    CheckFailed = 4,
    InternalError = 70,
};

/// Ends a command with a message on standard error.
class Failure : public std::runtime_error {
public:
    Failure(ExitCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

    static Failure usage(const std::string& message) {
        return {ExitCode::BadInput, "triptych-cli: " + message};
    }

    ExitCode code() const { return code_; }

private:
    ExitCode code_;
};

} // namespace triptych::cli
