#pragma once

#include "app/cli/failure.h"
#include "app/cli/stop_signals.h"
#include "core/common/doubt.h"
#include "core/common/grid.h"
#include "core/common/input_error.h"

#include <chrono>
#include <functional>
#include <iosfwd>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace triptych::cli {

/// A command's view of the outside: its files, its results and its messages.
class Console {
public:
    struct Terminal {
        Size size{80, 24};
        bool hasColour = true;
        /// Of an animation.
        std::chrono::milliseconds frameTime{80};
    };
    using TerminalFinder = std::function<std::optional<Terminal>()>;

    Console(std::istream& in, std::ostream& out, std::ostream& err, bool showsProgress = false,
            TerminalFinder findTerminal = {})
        : in_(in), out_(out), err_(err), showsProgress_(showsProgress),
          findTerminal_(std::move(findTerminal)) {}

    /// Nothing unless standard output is one that obeys escape sequences.
    std::optional<Terminal> terminal() const { return findTerminal_ ? findTerminal_() : std::nullopt; }

    /// Returns what `reader` makes of the bytes of `file`, where `-` is standard input. Throws Failure,
    /// with the file's name before the place of any InputError.
    template <typename Reader>
    auto read(const std::string& file, Reader reader) {
        const NothingToKeep reading;
        const std::string bytes = bytesOf(file);
        return blaming(file, [&] { return reader(std::string_view(bytes)); });
    }

    /// The same, but keeps the bytes for the next reader, since a pipe cannot be read twice.
    template <typename Reader>
    auto peek(const std::string& file, Reader reader) {
        const NothingToKeep reading;
        const std::string& bytes = peeked_[file] = bytesOf(file);
        return blaming(file, [&] { return reader(std::string_view(bytes)); });
    }

    /// The same for work on what was read of `file` before.
    template <typename Work>
    static auto blaming(const std::string& file, Work work) {
        try {
            return work();
        } catch (const InputError& error) {
            throw Failure(ExitCode::BadInput, error.describe(nameOf(file)));
        }
    }

    /// Tells each doubt about `file`, with the option that gets its other reading, and returns the lines.
    std::vector<std::string> tellDoubts(const std::string& file, const std::vector<Doubt>& doubts);

    /// Writes to standard output, and throws Failure if that fails. Names and labels come from files, so
    /// control characters are replaced, here and in messages.
    void print(std::string_view text);
    /// The same for our own escape sequences, which are written as they are.
    void control(std::string_view sequences);
    /// Writes a line to standard error.
    void tell(std::string_view message);
    /// Replaces the progress line, a few times a second and on a terminal only. Any thread may call it.
    void showProgress(std::string_view line);

private:
    static std::string nameOf(std::string file);
    std::string bytesOf(const std::string& file);
    void clearProgress();

    std::istream& in_;
    std::ostream& out_;
    std::ostream& err_;
    bool showsProgress_;
    TerminalFinder findTerminal_;
    std::map<std::string, std::string> peeked_;
    std::mutex mutex_;
    std::size_t progressWidth_ = 0;
    std::chrono::steady_clock::time_point lastProgress_ = std::chrono::steady_clock::now();
};

} // namespace triptych::cli
