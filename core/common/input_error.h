#pragma once

#include <stdexcept>
#include <string>

namespace triptych {

/// What every reader throws: the fault in a sentence, and its place, counted in characters from 1.
class InputError : public std::runtime_error {
public:
    InputError(int line, int column, const std::string& message)
        : std::runtime_error(message), line_(line), column_(column) {}

    int line() const { return line_; }
    int column() const { return column_; }

    /// `FILE:LINE:COLUMN: what is wrong`
    std::string describe(const std::string& file) const {
        return file + ':' + std::to_string(line_) + ':' + std::to_string(column_) + ": " + what();
    }

private:
    int line_;
    int column_;
};

} // namespace triptych
