#pragma once

#include "core/common/text.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace triptych {

/// Edits a text from front to back, and can tell where one byte of the result came from.
class Rewriter {
public:
    struct DoubtAt {
        std::size_t offset;
        std::string taken;
    };

    /// `sought` is the offset into the result that origin() is about.
    explicit Rewriter(std::string_view source, std::size_t sought = std::string_view::npos)
        : source_(source), sought_(sought) {}

    std::string_view source() const { return source_; }
    LineReader lines() const { return LineReader(source_); }

    /// `part` is a view into source() that begins after every part before it has ended.
    void replace(std::string_view part, std::string_view with);
    void drop(std::string_view part) { replace(part, {}); }
    /// With its line end.
    void dropLine(const Line& line) { drop(source_.substr(offsetOf(line.text), line.text.size() + 1)); }
    void doubt(const Line& line, std::string_view taken);

    bool hasChanged() const { return hasChanged_; }
    const std::optional<DoubtAt>& firstDoubt() const { return doubt_; }
    std::string finish();
    /// An offset into source(), once all edits are made.
    std::size_t origin() const { return origin_.value_or(copied_ + sought_ - result_.size()); }

private:
    std::size_t offsetOf(std::string_view part) const { return part.data() - source_.data(); }

    std::string_view source_;
    std::size_t sought_;
    std::optional<std::size_t> origin_;
    /// How much of the source is in the result, or has been replaced.
    std::size_t copied_ = 0;
    std::string result_;
    bool hasChanged_ = false;
    std::optional<DoubtAt> doubt_;
};

/// What lies between two views into one text.
inline std::string_view between(std::string_view first, std::string_view second) {
    return {std::to_address(first.end()), std::to_address(second.begin())};
}

/// What `whole` has before, or after, a view into it.
inline std::string_view partBefore(std::string_view part, std::string_view whole) {
    return between(whole.substr(0, 0), part);
}

inline std::string_view partAfter(std::string_view part, std::string_view whole) {
    return between(part, whole.substr(whole.size()));
}

} // namespace triptych
