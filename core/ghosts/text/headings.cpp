#include "core/ghosts/text/headings.h"

#include "core/ghosts/opened_plan.h"

#include <algorithm>
#include <array>

namespace triptych::ghosts {

void HeadingWatch::see(std::size_t ghost, std::string_view name) {
    const auto index = std::ranges::find(names_, name) - names_.begin();
    couldBeHeadings_ = couldBeHeadings_ && !name.empty() && index < std::ssize(sides);
    if (!couldBeHeadings_)
        return;
    if (index == std::ssize(names_))
        names_.push_back(name);
    seen_.resize(std::max(seen_.size(), ghost + 1));
    seen_[ghost].push_back(static_cast<unsigned char>(index));
}

std::string HeadingWatch::meaningsIn(const Plan& plan) const {
    constexpr std::array<std::string_view, 4> axisNames{"X_PLUS", "Y_PLUS", "X_MINUS", "Y_MINUS"};
    std::vector<std::array<int, headingMarks.size()>> votes(names_.size());
    for (std::size_t ghost = 0; ghost < seen_.size(); ++ghost)
        for (std::size_t step = 1; step < seen_[ghost].size(); ++step) {
            const Path& path = plan.paths[ghost];
            ++votes[seen_[ghost][step]][headingMarks.find(headingOf(path[step] - path[step - 1]))];
        }
    std::string meanings;
    for (std::size_t name = 0; name < names_.size(); ++name) {
        const auto named = std::ranges::find(axisNames, names_[name]) - axisNames.begin();
        const auto voted = std::max_element(votes[name].begin(), votes[name].end() - 1) - votes[name].begin();
        const bool isVotedFor = named == std::ssize(axisNames) && votes[name][voted] > 0;
        meanings += headingMarks[isVotedFor ? voted : named];
    }
    return meanings;
}

std::vector<std::string> HeadingWatch::headingsIn(const Plan& plan) const {
    if (!couldBeHeadings_)
        return {};
    const std::string meanings = meaningsIn(plan);
    std::vector<std::string> headings;
    int forward = 0;
    int astray = 0;
    int turns = 0;
    for (std::size_t ghost = 0; ghost < seen_.size(); ++ghost) {
        const std::vector<unsigned char>& names = seen_[ghost];
        std::string& own = headings.emplace_back(1, meanings[names.front()]);
        for (std::size_t step = 1; step < names.size(); ++step) {
            own += meanings[names[step]];
            const bool hasTurned = names[step] != names[step - 1];
            if (const Cell move = plan.paths[ghost][step] - plan.paths[ghost][step - 1]; move == Cell{})
                turns += int{hasTurned};
            else
                ++(!hasTurned && move == wayOf(own.back()) ? forward : astray);
        }
        own.resize(plan.steps() + 1, own.back());
    }
    const bool areObeyed = forward > astray && (astray == 0 || turns > 0);
    return areObeyed ? headings : std::vector<std::string>();
}

} // namespace triptych::ghosts
