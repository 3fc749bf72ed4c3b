// LaCAM (Okumura 2023, "LaCAM: Search-Based Algorithm for Quick Multi-Agent Pathfinding"): depth-first search
// over positions of all ghosts that makes successors one at a time, with PIBT proposing each. Whenever the
// search is back at a position, it forces another choice of moves on the most urgent ghosts, and in the end
// on all. So no successor is left out for good, and given the memory it finds a plan if there is one.

#include "core/ghosts/search/graph/ordering.h"
#include "core/ghosts/search/method.h"
#include "core/ghosts/search/planners/pibt.h"

#include <deque>
#include <unordered_map>

namespace triptych::ghosts {
namespace {

class Lacam final : public Method {
public:
    explicit Lacam(const Problem& problem)
        : problem_(problem), pibt_(problem), farthestFirst_(problem.distances.farthestFirst()) {
        enter(problem.maze.starts(), nullptr);
    }

    bool canHelp(const Knowledge& /*known*/) const override { return true; }
    bool isSpent(const Knowledge& known) const override { return !known.draft.empty() || stack_.empty(); }

    Finding work(const Knowledge& /*known*/, Work effort, const Budget& budget) override {
        const Work stepEffort = 200 + 150 * Work{problem_.maze.ghostCount()};
        for (; effort > 0 && !stack_.empty() && !budget.expired(); effort -= stepEffort) {
            Node& node = *stack_.back();
            if (node.position == problem_.maze.goals()) {
                stack_.clear();
                return {.routes = routesTo(node)};
            }
            if (node.forcedCount > node.position.size())
                stack_.pop_back();
            else if (tryNextStep(node))
                enter(pibt_.next(), &node);
            if (bytesUsed() > problem_.searchBytes)
                stack_.clear();
        }
        return {};
    }

private:
    struct Node {
        std::vector<Vertex> position;
        /// By ghost: for how many steps it has been off its goal.
        std::vector<int> urgency;
        const Node* parent = nullptr;
        /// The next try forces moves on so many ghosts; the digits of `choice` say which moves.
        std::size_t forcedCount = 0;
        std::uint64_t choice = 0;
    };

    /// The nodes' count is capped too, since each is freed on its own when Stop comes.
    std::size_t bytesUsed() const {
        return nodes_.size() * (1024 + 2 * sizeof(int) * farthestFirst_.size()) +
               stack_.size() * sizeof(void*);
    }

    bool tryNextStep(Node& node) {
        const std::vector<int> order =
            highestFirst(farthestFirst_, [&](int ghost) { return node.urgency[ghost]; });
        std::vector<Vertex> forced;
        std::uint64_t digits = node.choice++;
        bool isLastChoice = true;
        for (std::size_t turn = 0; turn < node.forcedCount; ++turn) {
            const auto reach = problem_.maze.reach(node.position[order[turn]]);
            const std::size_t digit = digits % reach.size();
            digits /= reach.size();
            isLastChoice = isLastChoice && digit + 1 == reach.size();
            forced.push_back(
                reach[(digit + Random::mix(node.urgency[order[turn]] + turn) % 60) % reach.size()]);
        }
        if (isLastChoice) {
            ++node.forcedCount;
            node.choice = 0;
        }
        return pibt_.step(node.position, order, forced);
    }

    /// Two positions with one hash count as one. That could lose a plan but not spoil one, and this method
    /// claims no proofs.
    void enter(const std::vector<Vertex>& position, const Node* parent) {
        std::uint64_t hash = 0;
        for (const Vertex vertex : position)
            hash = Random::mix(hash + vertex + 1);
        Node*& node = byHash_[hash];
        if (!node) {
            node = &nodes_.emplace_back(Node{position, std::vector<int>(position.size(), 0), parent});
            for (std::size_t ghost = 0; parent && ghost < position.size(); ++ghost)
                if (position[ghost] != problem_.maze.goals()[ghost])
                    node->urgency[ghost] = parent->urgency[ghost] + 1;
        }
        if (node != parent)
            stack_.push_back(node);
    }

    static Routes routesTo(const Node& last) {
        Routes routes(last.position.size());
        for (const Node* node = &last; node; node = node->parent)
            for (std::size_t ghost = 0; ghost < routes.size(); ++ghost)
                routes[ghost].push_back(node->position[ghost]);
        for (Route& route : routes)
            std::ranges::reverse(route);
        return routes;
    }

    const Problem& problem_;
    Pibt pibt_;
    std::vector<int> farthestFirst_;
    std::deque<Node> nodes_;
    std::unordered_map<std::uint64_t, Node*> byHash_;
    std::vector<Node*> stack_;
};

} // namespace

std::unique_ptr<Method> makeLacam(const Problem& problem) {
    return std::make_unique<Lacam>(problem);
}

} // namespace triptych::ghosts
