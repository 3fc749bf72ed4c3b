#include "core/common/wrapping/rewriter.h"

#include <algorithm>
#include <cassert>

namespace triptych {

void Rewriter::replace(std::string_view part, std::string_view with) {
    const std::size_t offset = offsetOf(part);
    assert(offset >= copied_ && offset + part.size() <= source_.size());
    if (part == with)
        return;
    if (!origin_ && sought_ < result_.size() + (offset - copied_) + with.size())
        origin_ = std::min(origin(), offset);
    result_.append(source_, copied_, offset - copied_).append(with);
    copied_ = offset + part.size();
    hasChanged_ = true;
}

void Rewriter::doubt(const Line& line, std::string_view taken) {
    if (!doubt_)
        doubt_ = {offsetOf(line.text), std::string(taken)};
}

std::string Rewriter::finish() {
    result_.append(source_, copied_);
    return std::move(result_);
}

} // namespace triptych
