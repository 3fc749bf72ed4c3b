#pragma once

#include "core/common/random.h"
#include "core/ghosts/search/problem.h"

#include <span>
#include <vector>

namespace triptych::ghosts {

/// Proposes one step for all ghosts by priority inheritance with backtracking (Okumura, Machida, Défago and
/// Tamura 2022): a ghost takes its best free vertex and pushes whoever is there to move on.
///
/// Pushing is no use where the pusher's goal lies in single file, and the ghost in front would be shut in
/// behind it. So a pushed ghost keeps out of such a file, and one that is already in it is led out to a
/// junction with room to stand aside (Luna and Bekris 2011; Okumura 2023). Needs distance tables.
class Pibt {
public:
    explicit Pibt(const Problem& problem);

    /// The first ghosts of `order` go to `forced`, and the rest choose in that order. Returns whether that
    /// made a legal step, which is then in next().
    bool step(std::span<const Vertex> now, std::span<const int> order, std::span<const Vertex> forced);
    const std::vector<Vertex>& next() const { return next_; }

private:
    struct Edge {
        Vertex from = none;
        Vertex to = none;
    };

    bool canTake(int ghost, Vertex vertex) const;
    void take(int ghost, Vertex vertex);
    bool choose(int ghost, int pusher);
    bool pushInto(int ghost, Vertex vertex);
    bool mustLeadOut(int ghost, Edge wanted) const;
    bool leadOut(int ghost, Edge wanted);

    bool shutsIn(int rear, int front, Edge edge) const;
    bool leadsToPassingPlace(Edge edge) const;
    bool isPassingPlace(Edge edge) const;
    bool hasRoom(Edge edge, Vertex next) const;

    const Maze& maze_;
    const GoalDistances& distances_;
    Random random_{0};
    std::span<const Vertex> now_;
    std::vector<Vertex> next_;
    /// By vertex: the ghost that is there, and the one that will be.
    std::vector<int> occupant_, claimant_;
};

} // namespace triptych::ghosts
