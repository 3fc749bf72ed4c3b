#include "core/ghosts/search/provers/epea_star.h"

#include <cmath>
#include <utility>

namespace triptych::ghosts {

bool EpeaStar::suits(const Maze& maze, std::size_t ghosts) {
    return std::pow(maze.vertexCount() + 1, ghosts) < tuning::mostEpeaPositions;
}

EpeaStar::EpeaStar(const Problem& problem, std::vector<int> group)
    : problem_(problem), group_(std::move(group)), retired_(problem.maze.vertexCount()),
      members_(group_.size()), step_(group_.size()) {
    std::uint64_t key = 0;
    for (const int ghost : group_) {
        key = key * (retired_ + 1) + problem.maze.starts()[ghost];
        allRetired_ = allRetired_ * (retired_ + 1) + retired_;
    }
    enter(key, none);
}

EpeaStar::State EpeaStar::work(Work& effort, const Budget& budget) {
    Meter meter(budget);
    while (state_ == State::Unfinished && effort > 0) {
        if (next_ == std::ssize(nodes_)) {
            firstWithDelay_.push_back(next_);
            next_ = firstWithDelay_[std::max(0, delay() - 2 * static_cast<int>(group_.size()))];
        }
        if (next_ == std::ssize(nodes_) ||
            seen_.bytes() + sizeof(Node) * nodes_.size() > problem_.searchBytes)
            return state_ = State::GaveUp;
        const Node node = nodes_[next_++];
        unpack(node.key, members_);
        moves_ = 0;
        move(0, delay() - node.delay, 0);
        const Work cost = 40 + 20 * moves_;
        effort -= cost;
        if (meter.runsOut(cost))
            break;
    }
    return state_;
}

void EpeaStar::unpack(std::uint64_t key, std::vector<Member>& members) const {
    for (std::size_t member = group_.size(); member-- > 0; key /= retired_ + 1) {
        const auto digit = static_cast<int>(key % (retired_ + 1));
        members[member].hasRetired = digit == retired_;
        members[member].from = digit == retired_ ? problem_.maze.goals()[group_[member]] : digit;
    }
}

/// Enters every step in which this member and those after it share exactly `delayLeft`.
void EpeaStar::move(std::size_t member, int delayLeft, std::uint64_t key) {
    if (delayLeft < 0 || delayLeft > 2 * static_cast<int>(group_.size() - member) || state_ == State::Found)
        return;
    ++moves_;
    if (member == group_.size())
        return enter(key, next_ - 1);
    const Member& own = members_[member];
    const auto go = [&](Vertex to, int digit, int delay) {
        step_[member] = {own.from, to};
        if (!collide(step_[member], std::span(step_).first(member)))
            move(member + 1, delayLeft - delay, key * (retired_ + 1) + digit);
    };
    const int left = problem_.distances.from(own.from, group_[member]);
    if (left == 0)
        go(own.from, retired_, 0);
    if (!own.hasRetired)
        for (const Vertex to : problem_.maze.reach(own.from))
            go(to, to, 1 + problem_.distances.from(to, group_[member]) - left);
}

void EpeaStar::enter(std::uint64_t key, int parent) {
    std::uint64_t& seen = seen_[key / 64].seen[0];
    const std::uint64_t bit = std::uint64_t{1} << key % 64;
    if ((std::exchange(seen, seen | bit) & bit) != 0)
        return;
    nodes_.push_back({key, parent, delay()});
    if (key == allRetired_)
        state_ = State::Found;
}

Routes EpeaStar::routes() const {
    Routes routes(group_.size());
    std::vector<Member> members(group_.size());
    for (int node = static_cast<int>(nodes_.size()) - 1; node != none; node = nodes_[node].parent) {
        unpack(nodes_[node].key, members);
        for (std::size_t member = 0; member < group_.size(); ++member)
            routes[member].push_back(members[member].from);
    }
    for (Route& route : routes) {
        std::ranges::reverse(route);
        route.resize(lastMove(route) + 1);
    }
    return routes;
}

} // namespace triptych::ghosts
