#pragma once

#include "core/common/budget.h"
#include "core/ghosts/search/graph/maze.h"

namespace triptych::ghosts {

/// The maze as one depth-first search from the ghosts' starts sees it. A *bridge* is an edge on no cycle; a
/// *hall* is what stays joined without the bridges, if that is more than a vertex; a *part* is what is joined
/// with them.
class Bridges {
public:
    /// The vertices with the numbers from `first` to before `end`.
    struct Range {
        int first = 0;
        int end = 0;

        int size() const { return end - first; }
    };

    /// Of no use if the budget has expired.
    Bridges(const Maze& maze, const Budget& budget);

    /// In the order of the search. Only the vertices that some ghost can reach have one.
    int numberOf(Vertex vertex) const { return nodes_[vertex].number; }
    Vertex vertexNumbered(int number) const { return order_[number]; }
    Range partOf(Vertex vertex) const;
    /// A vertex and all that the search reached through it. For the end of a bridge that it came to later,
    /// that is one side of the bridge.
    Range below(Vertex vertex) const { return {numberOf(vertex), nodes_[vertex].end}; }

    /// The vertices must be neighbours.
    bool isBridge(Vertex from, Vertex to) const { return nodes_[from].hall != nodes_[to].hall; }
    bool isInHall(Vertex vertex) const;
    /// The same vertex for all of a hall, and otherwise the vertex itself.
    Vertex hallOf(Vertex vertex) const { return nodes_[vertex].hall; }

private:
    struct Node {
        int number = none;
        int end = 0;
        Vertex hall = none;
    };

    void searchFrom(Vertex root, const Budget& budget);

    const Maze& maze_;
    std::vector<Node> nodes_;
    std::vector<Vertex> order_;
    /// The first number of each part.
    std::vector<int> parts_;
};

} // namespace triptych::ghosts
