#include "core/ghosts/search/planners/pebble_mover.h"

#include <utility>

namespace triptych::ghosts {

PebbleMover::PebbleMover(const Maze& maze) : maze_(maze), log_(maze), cameFrom_(maze.vertexCount(), none) {}

std::vector<Vertex> PebbleMover::wayFrom(Vertex from, const Test& isOpen, const Test& isEnd, Meter& meter) {
    std::vector<Vertex> queue{from};
    cameFrom_[from] = from;
    std::size_t head = 0;
    for (; head < queue.size() && !isEnd(queue[head]); ++head) {
        for (const Vertex next : maze_.neighbours(queue[head])) {
            if (cameFrom_[next] == none && isOpen(next)) {
                cameFrom_[next] = queue[head];
                queue.push_back(next);
            }
        }
    }
    std::vector<Vertex> way;
    if (head < queue.size())
        for (way.push_back(queue[head]); way.back() != from;)
            way.push_back(cameFrom_[way.back()]);
    std::ranges::reverse(way);
    for (const Vertex vertex : queue)
        cameFrom_[vertex] = none;
    meter.spend(200 + 30 * std::ssize(queue));
    return way;
}

void PebbleMover::push(const std::vector<Vertex>& way) {
    for (std::size_t gap = way.size() - 1, index = gap; index-- > 0;) {
        if (log_.ghostOn(way[index]) == none)
            continue;
        for (std::size_t from = index; from < gap; ++from)
            log_.move(way[from], way[from + 1]);
        gap = index;
    }
}

// Whatever brought the two to a junction is played backward once they have passed each other. The same cells
// are full as before, so that is legal, and it takes each of them to where the other stood.
bool PebbleMover::swapEnds(const std::vector<Vertex>& way, Meter& meter) {
    swapBegin_ = log_.size();
    // Either may have to come to the other.
    for (std::size_t meeting = way.size() - 1; meeting > 0; --meeting) {
        for (std::size_t index = 0; index + 1 < meeting; ++index)
            log_.move(way[index], way[index + 1]);
        for (std::size_t index = way.size() - 1; index > meeting; --index)
            log_.move(way[index], way[index - 1]);
        // The nearest junction first, until longer walks lead nowhere new.
        for (std::size_t moves = 0, places = 0;; moves += 1 + moves / 4) {
            walked_.clear();
            if (walkAndPass(way[meeting], way[meeting - 1], moves, meter))
                return true;
            if (std::exchange(places, walked_.size()) >= walked_.size())
                break;
        }
        log_.takeBack(swapBegin_);
    }
    return false;
}

/// Tries to pass here, and else moves the pair on, either end first.
bool PebbleMover::walkAndPass(Vertex head, Vertex tail, std::size_t movesLeft, Meter& meter) {
    const std::pair<Vertex, Vertex> place = std::minmax(head, tail);
    meter.spend(std::ssize(walked_));
    if (std::ranges::count(walked_, place) > 0)
        return false;
    walked_.push_back(place);
    const std::array ends{std::pair(head, tail), std::pair(tail, head)};
    for (const auto& [first, second] : ends)
        for (const Vertex junction : maze_.reach(first))
            if (junction != second && passAt(junction, first, second, meter))
                return true;
    const std::size_t size = log_.size();
    for (const auto& [first, second] : ends) {
        for (const Vertex next : maze_.neighbours(first)) {
            if (movesLeft > 0 && next != second && vacate({next}, first, second, meter)) {
                push({second, first, next});
                if (walkAndPass(next, first, movesLeft - 1, meter))
                    return true;
            }
            log_.takeBack(size);
        }
    }
    return false;
}

/// The junction is the head's vertex, or next to it.
bool PebbleMover::passAt(Vertex junction, Vertex head, Vertex tail, Meter& meter) {
    const Vertex behind = junction == head ? tail : head;
    const std::size_t size = log_.size();
    for (const Vertex siding : maze_.neighbours(junction)) {
        for (const Vertex other : maze_.neighbours(junction)) {
            if (siding >= other || siding == behind || other == behind)
                continue;
            if (junction == head ? vacate({siding, other}, head, tail, meter)
                                 : vacate({siding, other, junction}, head, tail, meter)) {
                if (junction != head)
                    push({tail, head, junction});
                const std::size_t arrived = log_.size();
                log_.move(junction, siding);
                push({behind, junction, other});
                push({siding, junction, behind});
                log_.move(other, junction);
                log_.playBackward(swapBegin_, arrived);
                return true;
            }
            log_.takeBack(size);
        }
    }
    return false;
}

/// Pushes ghosts off these vertices, while the pair stays.
bool PebbleMover::vacate(std::initializer_list<Vertex> vertices, Vertex head, Vertex tail, Meter& meter) {
    const auto isOpen = [&](Vertex vertex) { return vertex != head && vertex != tail; };
    const auto isSpare = [&](Vertex vertex) {
        return log_.ghostOn(vertex) == none && std::ranges::count(vertices, vertex) == 0;
    };
    return std::ranges::all_of(vertices, [&](Vertex vertex) {
        if (log_.ghostOn(vertex) == none)
            return true;
        const std::vector<Vertex> way = wayFrom(vertex, isOpen, isSpare, meter);
        if (!way.empty())
            push(way);
        return !way.empty();
    });
}

} // namespace triptych::ghosts
