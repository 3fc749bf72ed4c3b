#include "core/ghosts/insight/textbook.h"

#include "core/ghosts/insight/positions.h"
#include "core/ghosts/search/graph/distances.h"
#include "core/ghosts/search/provers/pair_table.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace triptych::ghosts {
namespace {

/// Each search returns the fewest steps, or `never`.
class TextbookRun {
public:
    TextbookRun(const Maze& maze, Meter& meter, SearchTrace& trace)
        : maze_(maze), meter_(meter), trace_(trace), positions_(maze, meter),
          start_(Positions::positionOf(maze.starts())), goal_(Positions::positionOf(maze.goals())) {
        meter.claim(sizeof(visits_[0]) * maze.vertexCount());
        visits_.resize(maze.vertexCount());
    }

    int breadthFirst() {
        positions_.add(start_);
        bool isFound = start_ == goal_;
        int steps = 0;
        for (int next = 0; !isFound && next < positions_.count(); ++steps)
            for (const int end = positions_.count(); !isFound && next < end; ++next)
                expand(next, false, [&](const Position& after) {
                    if (positions_.add(after).second && after == goal_)
                        isFound = true;
                });
        return isFound ? steps : never;
    }

    /// Steps can be played backward, so the goal's side uses the same ones. The side with the smaller front
    /// grows by a whole layer. Until they touch, every plan is longer than both depths together.
    int bothEnds() {
        std::array<std::vector<int>, 2> fronts{
            {{positions_.add(start_).first}, {positions_.add(goal_).first}}};
        if (start_ == goal_)
            return 0;
        std::vector<bool> isFromGoal{false, true};
        for (int steps = 1; !fronts[0].empty() && !fronts[1].empty(); ++steps) {
            const bool side = fronts[1].size() < fronts[0].size();
            for (const int index : std::exchange(fronts[side], {})) {
                bool touches = false;
                expand(index, side, [&](const Position& after) {
                    const auto [found, isNew] = positions_.add(after);
                    if (isNew) {
                        isFromGoal.push_back(side);
                        fronts[side].push_back(found);
                    }
                    touches |= isFromGoal[found] != side;
                });
                if (touches)
                    return steps;
            }
        }
        return never;
    }

    /// Both estimates are exact for a part of the ghosts, so they never overshoot and change by at most 1 a
    /// step: a position is expanded once, by its shortest way. Among equals the newest goes first.
    int aStar(bool usesPairs) {
        prepareEstimates(usesPairs);
        struct Entry {
            int index;
            int steps;
        };
        std::map<int, std::vector<Entry>> open;
        std::vector<int> stepsTo;
        const auto reach = [&](const Position& position, int steps) {
            const auto [index, isNew] = positions_.add(position);
            if (isNew)
                stepsTo.push_back(never);
            if (steps >= stepsTo[index])
                return;
            stepsTo[index] = steps;
            if (const int left = estimate(position); left != never)
                open[steps + left].push_back({index, steps});
        };
        for (reach(start_, 0); !open.empty(); open.erase(open.begin())) {
            for (std::vector<Entry>& best = open.begin()->second; !best.empty();) {
                const Entry entry = best.back();
                best.pop_back();
                if (entry.steps > stepsTo[entry.index])
                    continue;
                if (positions_[entry.index] == goal_)
                    return entry.steps;
                expand(entry.index, false, [&](const Position& after) { reach(after, entry.steps + 1); });
            }
        }
        return never;
    }

    void takeFrame() {
        SearchFrame& frame = trace_.frames.emplace_back(SearchFrame{expanded_, positions_.count()});
        frame.visits.reserve(visited_.size());
        for (const Vertex vertex : visited_)
            frame.visits.push_back({maze_.cellOf(vertex), visits_[vertex][0], visits_[vertex][1]});
    }

private:
    using Position = Positions::Position;

    struct Pair {
        int first;
        int second;
        PairTable table;
    };

    void expand(int index, bool isFromGoal, const auto& visit) {
        constexpr Work mostWork = 1'500'000'000;
        if (meter_.spent() > mostWork)
            throw Halt{Limit::Size};
        if (expanded_ == nextFrame_) {
            meter_.claim(sizeof(SearchFrame::Visits) * visited_.size());
            takeFrame();
            nextFrame_ += 1 + nextFrame_ / 8;
        }
        ++expanded_;
        const Position position = positions_[index];
        for (int ghost = 0; ghost < maze_.ghostCount(); ++ghost) {
            std::array<int, 2>& visits = visits_[position[ghost]];
            if (visits[0] + visits[1] == 0)
                visited_.push_back(position[ghost]);
            ++visits[isFromGoal];
        }
        positions_.forEachStep(position, [](int, Vertex) { return true; }, visit);
    }

    void prepareEstimates(bool usesPairs) {
        const std::size_t vertices = maze_.vertexCount();
        for (int second = 0; second < maze_.ghostCount(); ++second) {
            meter_.claim(sizeof(int) * vertices);
            toGoal_.push_back(distancesFrom(maze_, {maze_.goals()[second]}, meter_.budget()));
            for (int first = 0; usesPairs && first < second; ++first) {
                meter_.claim(PairTable::bytesPerPosition * vertices * vertices);
                pairs_.push_back({first, second, PairTable(maze_, first, second, meter_.budget())});
                pairs_.back().table.extendTo(never, meter_.budget());
                trace_.pairPositions += std::ssize(pairs_.back().table.positions());
            }
            meter_.poll();
        }
    }

    int estimate(const Position& position) const {
        int left = 0;
        for (int ghost = 0; ghost < maze_.ghostCount(); ++ghost)
            left = std::max(left, toGoal_[ghost][position[ghost]]);
        for (const auto& [first, second, table] : pairs_) {
            const int rank = table.rankOf(position[first], position[second]);
            left = std::max(left, rank == none ? never : table.positions()[rank].steps);
        }
        return left;
    }

    const Maze& maze_;
    Meter& meter_;
    SearchTrace& trace_;
    Positions positions_;
    Position start_;
    Position goal_;
    std::vector<std::vector<int>> toGoal_;
    std::deque<Pair> pairs_;
    int expanded_ = 0;
    int nextFrame_ = 0;
    /// By vertex, from the start and from the goal.
    std::vector<std::array<int, 2>> visits_;
    std::vector<Vertex> visited_;
};

} // namespace

bool suitsTextbooks(const House& house) {
    return Positions::canHold(house.ghostCount(),
                              static_cast<int>(std::ranges::count(house.walls.values(), false)));
}

SearchTrace traceSearch(const House& house, Textbook method, const Budget& budget) {
    SearchTrace trace;
    Meter meter(budget);
    const Maze maze(house, budget);
    std::optional<TextbookRun> run;
    try {
        meter.poll();
        run.emplace(maze, meter, trace);
        const int steps = method == Textbook::BreadthFirst ? run->breadthFirst()
                          : method == Textbook::BothEnds   ? run->bothEnds()
                                                           : run->aStar(method == Textbook::PairDistances);
        trace.status = steps == never ? Status::Impossible : Status::Optimal;
        trace.steps = steps == never ? 0 : steps;
    } catch (const Halt& halt) {
        trace.limit = halt.limit;
    }
    run ? run->takeFrame() : trace.frames.resize(1);
    return trace;
}

} // namespace triptych::ghosts
