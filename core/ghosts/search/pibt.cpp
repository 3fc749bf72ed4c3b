#include "core/ghosts/search/pibt.h"

#include <algorithm>

namespace triptych::ghosts {

Pibt::Pibt(const Problem& problem)
    : maze_(problem.maze), distances_(problem.distances), occupant_(maze_.vertexCount(), none),
      claimant_(maze_.vertexCount(), none) {}

bool Pibt::step(std::span<const Vertex> now, std::span<const int> order, std::span<const Vertex> forced) {
    now_ = now;
    next_.assign(now.size(), none);
    for (const int ghost : order)
        occupant_[now[ghost]] = ghost;

    bool isLegal = true;
    for (std::size_t turn = 0; turn < forced.size() && isLegal; ++turn) {
        isLegal = canTake(order[turn], forced[turn]);
        take(order[turn], forced[turn]);
    }
    for (const int ghost : order)
        isLegal = isLegal && (next_[ghost] != none || choose(ghost, none));

    for (const int ghost : order) {
        occupant_[now[ghost]] = none;
        if (next_[ghost] != none)
            claimant_[next_[ghost]] = none;
    }
    return isLegal;
}

bool Pibt::canTake(int ghost, Vertex vertex) const {
    const int other = occupant_[vertex];
    return claimant_[vertex] == none && (other == none || next_[other] != now_[ghost]);
}

void Pibt::take(int ghost, Vertex vertex) {
    next_[ghost] = vertex;
    claimant_[vertex] = ghost;
}

/// A ghost that finds no vertex stays, and takes its own back from whoever pushed it.
bool Pibt::choose(int ghost, int pusher) {
    const Vertex here = now_[ghost];
    struct Option {
        bool isTrap;
        int distance;
        int lot;
        Vertex vertex;

        auto operator<=>(const Option&) const = default;
    };
    std::array<Option, 5> room{};
    const auto options = std::span(room).first(maze_.reach(here).size());
    std::ranges::transform(maze_.reach(here), options.begin(), [&](Vertex vertex) {
        return Option{pusher != none && shutsIn(pusher, ghost, {here, vertex}),
                      distances_.from(vertex, ghost), static_cast<int>(random_.below(1024)), vertex};
    });
    for (auto option = options.begin(); option != options.end(); ++option) {
        std::iter_swap(option, std::min_element(option, options.end()));
        if (const Edge edge{here, option->vertex};
            (mustLeadOut(ghost, edge) && leadOut(ghost, edge)) || pushInto(ghost, edge.to))
            return true;
    }
    take(ghost, here);
    return false;
}

bool Pibt::pushInto(int ghost, Vertex vertex) {
    if (!canTake(ghost, vertex))
        return false;
    take(ghost, vertex);
    const int other = occupant_[vertex];
    return other == none || next_[other] != none || choose(other, ghost);
}

bool Pibt::mustLeadOut(int ghost, Edge wanted) const {
    const int front = occupant_[wanted.to];
    return front != none && next_[front] == none && shutsIn(ghost, front, wanted) &&
           leadsToPassingPlace({wanted.to, wanted.from});
}

/// Backs away from the ghost on the vertex that it wanted, which follows if it can.
bool Pibt::leadOut(int ghost, Edge wanted) {
    const auto ways = maze_.neighbours(wanted.from);
    const std::size_t first = random_.below(ways.size());
    for (std::size_t turn = 0; turn < ways.size(); ++turn) {
        if (const Vertex way = ways[(first + turn) % ways.size()]; way == wanted.to || !pushInto(ghost, way))
            continue;
        if (const int follower = occupant_[wanted.to];
            next_[follower] == none && canTake(follower, wanted.from))
            take(follower, wanted.from);
        return true;
    }
    return false;
}

/// Whether the front ghost cannot stand aside anywhere from the edge to the rear one's goal, and wants back
/// from there.
bool Pibt::shutsIn(int rear, int front, Edge edge) const {
    const auto left = [&](Vertex vertex) { return distances_.from(vertex, rear); };
    while (left(edge.to) < left(edge.from) && !isPassingPlace(edge)) {
        if (left(edge.to) == 0)
            return distances_.from(edge.from, front) < distances_.from(edge.to, front);
        edge = {edge.to, std::ranges::min(maze_.neighbours(edge.to), {}, left)};
    }
    return false;
}

bool Pibt::leadsToPassingPlace(Edge edge) const {
    for (const Vertex first = edge.from; !isPassingPlace(edge);) {
        const auto ways = maze_.neighbours(edge.to);
        const auto way = std::ranges::find_if(ways, [&](Vertex next) { return hasRoom(edge, next); });
        if (way == ways.end() || *way == first)
            return false;
        edge = {edge.to, *way};
    }
    return true;
}

bool Pibt::isPassingPlace(Edge edge) const {
    const auto ways = maze_.neighbours(edge.to);
    return ways.size() > 2 &&
           std::ranges::count_if(ways, [&](Vertex next) { return hasRoom(edge, next); }) > 1;
}

/// Whether a ghost that came along the edge can push on to `next`: anywhere but back, or into a full dead
/// end.
bool Pibt::hasRoom(Edge edge, Vertex next) const {
    if (next == edge.from)
        return false;
    for (Edge on{edge.to, next}; occupant_[on.to] != none && on.to != edge.to;) {
        const auto ways = maze_.neighbours(on.to);
        if (ways.size() != 2)
            return ways.size() > 2;
        on = {on.to, ways[0] == on.from ? ways[1] : ways[0]};
    }
    return true;
}

} // namespace triptych::ghosts
