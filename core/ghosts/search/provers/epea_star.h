// EPEA* (Goldenberg and others 2014, "Enhanced Partial Expansion A*") over a group's positions, in which a
// ghost on its goal may *retire*: it stays for good, and pays for no more steps. Against the sum of the
// distances, a wait costs a delay of 1 and a move away from the goal a delay of 2. The search takes one total
// delay after another, and makes only the successors that have just that total. So each position is first met
// with its least delay.

#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/graph/position_table.h"
#include "core/ghosts/search/problem.h"

#include <deque>

namespace triptych::ghosts {

/// Finds the least sum of costs of a small group with the house to themselves. Needs distance tables.
class EpeaStar {
public:
    enum class State { Unfinished, Found, GaveUp };

    /// Whether so many ghosts have few enough positions to be worth a try.
    static bool suits(const Maze& maze, std::size_t ghosts);

    EpeaStar(const Problem& problem, std::vector<int> group);

    /// Goes on until there is an answer, the memory is full or `effort` is used up.
    State work(Work& effort, const Budget& budget);

    const std::vector<int>& group() const { return group_; }
    /// No plan of the group costs less than their distances and this.
    int delay() const { return static_cast<int>(firstWithDelay_.size()) - 1; }
    /// After Found; in the group's order.
    Routes routes() const;

private:
    /// `key` has a digit for each ghost: its vertex, or `retired_`.
    struct Node {
        std::uint64_t key = 0;
        int parent = none;
        int delay = 0;
    };
    struct Member {
        Vertex from = none;
        bool hasRetired = false;
    };

    void unpack(std::uint64_t key, std::vector<Member>& members) const;
    void move(std::size_t member, int delayLeft, std::uint64_t key);
    void enter(std::uint64_t key, int parent);

    const Problem& problem_;
    std::vector<int> group_;
    int retired_;
    std::uint64_t allRetired_ = 0;
    State state_ = State::Unfinished;
    PositionTable seen_;
    /// In the order of their delays.
    std::deque<Node> nodes_;
    std::vector<int> firstWithDelay_{0};
    int next_ = 0;
    std::vector<Member> members_;
    std::vector<Move> step_;
    Work moves_ = 0;
};

} // namespace triptych::ghosts
