#include "app/cli/console.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace triptych::cli {

std::string Console::nameOf(std::string file) {
    std::ranges::replace(file, '\n', ' ');
    return file == "-" ? "<stdin>" : file;
}

std::string Console::bytesOf(const std::string& file) {
    if (auto known = peeked_.extract(file))
        return std::move(known.mapped());
    std::ifstream opened;
    if (file != "-")
        opened.open(file, std::ios::binary);
    std::istream& stream = file == "-" ? in_ : opened;

    // Reading stops just past the limit, which is enough for the reader to refuse the file.
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (stream && bytes.size() <= maxFileBytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), stream.gcount());
    }
    if (stream.fail() && !stream.eof())
        throw Failure(ExitCode::FileError,
                      nameOf(file) + ": cannot be read: " + std::generic_category().message(errno));
    return bytes;
}

std::vector<std::string> Console::tellDoubts(const std::string& file, const std::vector<Doubt>& doubts) {
    std::vector<std::string> notes;
    for (const Doubt& doubt : doubts) {
        std::string& note =
            notes.emplace_back(fmt::format("{}:{}: note: {}", nameOf(file), doubt.line, doubt.taken));
        if (!doubt.otherReading.empty())
            note += fmt::format("; to {}, add --read-as {}", doubt.otherEffect, doubt.otherReading);
        tell(note);
    }
    return notes;
}

void Console::print(std::string_view text) {
    isPrintable(text) ? control(text) : control(printable(text));
}

void Console::control(std::string_view sequences) {
    const std::scoped_lock lock(mutex_);
    clearProgress();
    if (!(out_ << sequences << std::flush))
        throw Failure(ExitCode::FileError, "triptych-cli: the output cannot be written: " +
                                               std::generic_category().message(errno));
}

void Console::tell(std::string_view message) {
    const std::scoped_lock lock(mutex_);
    clearProgress();
    err_ << printable(message) << '\n';
}

void Console::showProgress(std::string_view line) {
    if (!showsProgress_)
        return;
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now - lastProgress_ < std::chrono::milliseconds(200))
        return;
    lastProgress_ = now;
    clearProgress();
    err_ << line << std::flush;
    progressWidth_ = line.size();
}

void Console::clearProgress() {
    if (progressWidth_ > 0)
        err_ << '\r' << std::string(progressWidth_, ' ') << '\r' << std::flush;
    progressWidth_ = 0;
}

} // namespace triptych::cli
