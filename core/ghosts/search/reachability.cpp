#include "core/common/random.h"
#include "core/ghosts/search/method.h"

#include <bit>
#include <optional>

namespace triptych::ghosts {
namespace {

/// A set of numbers other than 0 by open addressing. It is split into many tables, so that none takes long to
/// grow.
class PositionSet {
public:
    std::size_t size() const { return size_; }

    /// Returns whether the position is new.
    bool insert(std::uint64_t position) {
        Table& table = tables_[Random::mix(position) >> 58];
        if (2 * table.used >= table.slots.size())
            table.grow();
        const bool isNew = table.insert(position);
        size_ += isNew;
        return isNew;
    }

private:
    struct Table {
        std::vector<std::uint64_t> slots;
        std::size_t used = 0;

        bool insert(std::uint64_t position) {
            const std::size_t mask = slots.size() - 1;
            std::size_t index = Random::mix(position) & mask;
            for (; slots[index] != 0; index = (index + 1) & mask)
                if (slots[index] == position)
                    return false;
            slots[index] = position;
            ++used;
            return true;
        }

        void grow() {
            Table larger{std::vector<std::uint64_t>(std::max<std::size_t>(8, 2 * slots.size()), 0)};
            for (const std::uint64_t position : slots)
                if (position != 0)
                    larger.insert(position);
            *this = std::move(larger);
        }
    };

    std::array<Table, 64> tables_;
    std::size_t size_ = 0;
};

/// Visits every position that a group of ghosts can reach, with no regard for the number of steps.
///
/// The ghosts that move in a step form trains, which could as well move one ghost at a time from the front,
/// and full cycles. So single moves to free vertices and turns of one cycle reach all that steps reach, with
/// a few successors a position where steps have hundreds.
class Flood {
public:
    Flood(const Maze& maze, std::vector<int> group)
        : maze_(maze), group_(std::move(group)), bits_(bitsPerGhost(maze)), goal_(pack(maze.goals())),
          memberOn_(maze.vertexCount(), none), places_(group_.size()), isInChain_(group_.size(), false) {
        visit(pack(maze.starts()));
    }

    static int bitsPerGhost(const Maze& maze) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(maze.vertexCount() - 1)));
    }

    const std::vector<int>& group() const { return group_; }
    bool hasReachedGoals() const { return hasReachedGoals_; }
    bool isExhausted() const { return pending_.empty(); }
    std::size_t bytesUsed() const {
        return 4 * sizeof(std::uint64_t) * seen_.size() + sizeof(std::uint64_t) * pending_.capacity();
    }

    void expandOne() {
        const std::uint64_t position = pending_.back();
        pending_.pop_back();
        const int count = static_cast<int>(group_.size());
        for (int member = 0; member < count; ++member) {
            places_[member] = static_cast<Vertex>(position >> bits_ * member & ((1U << bits_) - 1));
            memberOn_[places_[member]] = member;
        }
        for (int member = 0; member < count; ++member) {
            for (const Vertex next : maze_.neighbours(places_[member]))
                if (memberOn_[next] == none)
                    visit(moved(position, member, next));
            turnCycles(position, member, member, 1);
        }
        for (const Vertex vertex : places_)
            memberOn_[vertex] = none;
    }

private:
    std::uint64_t pack(const std::vector<Vertex>& byGhost) const {
        std::uint64_t position = 0;
        for (std::size_t member = 0; member < group_.size(); ++member)
            position |= static_cast<std::uint64_t>(byGhost[group_[member]]) << bits_ * member;
        return position;
    }

    std::uint64_t moved(std::uint64_t position, int member, Vertex to) const {
        return position ^ static_cast<std::uint64_t>(places_[member] ^ to) << bits_ * member;
    }

    /// Extends a chain of ghosts, each moving onto the next, until it closes at `first`, its lowest member.
    void turnCycles(std::uint64_t position, int first, int last, int length) {
        isInChain_[last] = true;
        for (const Vertex next : maze_.neighbours(places_[last])) {
            const int member = memberOn_[next];
            if (member == first && length > 2)
                visit(moved(position, last, next));
            else if (member > first && !isInChain_[member])
                turnCycles(moved(position, last, next), first, member, length + 1);
        }
        isInChain_[last] = false;
    }

    void visit(std::uint64_t position) {
        hasReachedGoals_ = hasReachedGoals_ || position == goal_;
        if (seen_.insert(position))
            pending_.push_back(position);
    }

    const Maze& maze_;
    std::vector<int> group_;
    int bits_;
    std::uint64_t goal_;
    bool hasReachedGoals_ = false;
    PositionSet seen_;
    std::vector<std::uint64_t> pending_;
    std::vector<int> memberOn_;
    std::vector<Vertex> places_;
    std::vector<char> isInChain_;
};

class ReachabilityProver final : public Method {
public:
    explicit ReachabilityProver(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override { return known.suspects.areFew(); }
    bool isSpent(const Knowledge& known) const override { return !known.draft.empty() || !hasGroupLeft(); }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        for (int round = 0; effort > 0 && hasGroupLeft(); ++round, effort -= 400) {
            if (round % 64 == 0 && budget.expired())
                break;
            if (!flood_)
                flood_.emplace(problem_.maze, std::vector(known.suspects.ghosts.begin(),
                                                          known.suspects.ghosts.begin() + groupSize_));
            flood_->expandOne();
            if (flood_->hasReachedGoals() || flood_->bytesUsed() > problem_.searchBytes) {
                groupSize_ = flood_->hasReachedGoals() ? groupSize_ + 1 : never;
                flood_.reset();
            } else if (flood_->isExhausted()) {
                return {{never, flood_->group()}};
            }
        }
        return {};
    }

private:
    bool hasGroupLeft() const {
        return groupSize_ <= problem_.maze.ghostCount() &&
               groupSize_ * Flood::bitsPerGhost(problem_.maze) <= 64;
    }

    const Problem& problem_;
    int groupSize_ = 2;
    std::optional<Flood> flood_;
};

} // namespace

std::unique_ptr<Method> makeReachabilityProver(const Problem& problem) {
    return std::make_unique<ReachabilityProver>(problem);
}

} // namespace triptych::ghosts
