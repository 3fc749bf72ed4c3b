// Breadth-first search over all positions of a small, full house, with a few bits for each: a perfect hash,
// and the depth modulo 3, from which a shortest way back can be read (Cooperman and Finkelstein 1992, "New
// Methods for Using Cayley Graphs in Interconnection Networks").
//
// A position is a set of occupied vertices and an order of the ghosts on them. Which steps are legal depends
// on the set alone, and each leads to another set and shuffles the order in a fixed way. Along a corridor the
// order stays as it is, so a whole row of orders takes the step at once.
//
// Steps can be played backward, so it searches from the starts and from the goals, a depth at a time. While
// no position is known to both sides, every plan is longer than their depths together. The first that is
// therefore lies on a shortest plan.

#include "core/ghosts/search/graph/bridges.h"
#include "core/ghosts/search/method.h"

#include <array>
#include <bit>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>

namespace triptych::ghosts {
namespace {

class PermutationSearch final : public Method {
public:
    explicit PermutationSearch(const Problem& problem)
        : maze_(problem.maze), ghosts_(maze_.ghostCount()),
          room_(static_cast<std::int64_t>(problem.searchBytes)) {
        hasEnded_ = maze_.vertexCount() > mostVertices || ghosts_ > mostGhosts;
        if (hasEnded_)
            return;
        for (int count = 0; count <= maze_.vertexCount(); ++count) {
            choose_[count][0] = 1;
            for (int taken = 1; taken <= std::min(count, ghosts_); ++taken)
                choose_[count][taken] = choose_[count - 1][taken - 1] + choose_[count - 1][taken];
        }
        for (int count = 2; count <= ghosts_; ++count)
            orderCount_ *= count;
        words_ = (orderCount_ + 63) / 64;
        room_ -=
            static_cast<std::int64_t>(setCount() * (bitsPerPosition * sizeof(Word) * words_ + sizeof(Row)) +
                                      sizeof(Order) * orderCount_);
        hasEnded_ = room_ < 0;
    }

    bool isSpent(const Knowledge& /*known*/) const override { return hasEnded_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        lead_ -= effort;
        if (lead_ > 0)
            return {};
        if (rows_.empty())
            begin();
        effort *= setCount() * orderCount_ <= tuning::fewPermutations ? tuning::permutationTimesIfFew
                                                                      : tuning::permutationTimes;
        Meter meter(budget);
        while (!meeting_ && leastSteps() < known.draftCost && meter.spent() < effort && !hasEnded_)
            if (meter.runsOut(takeTurn()))
                return {};
        if (!meeting_)
            return {{leastSteps(), maze_.allGhosts()}};
        hasEnded_ = true;
        Routes routes(ghosts_);
        addWayBack(ends_[0], routes);
        for (Route& route : routes) {
            std::ranges::reverse(route);
            route.pop_back();
        }
        addWayBack(ends_[1], routes);
        return {{makespanOf(routes), maze_.allGhosts()}, std::move(routes)};
    }

private:
    using Word = std::uint64_t;
    /// Four bits for each occupied vertex, from the lowest number up.
    using Order = std::uint64_t;

    static constexpr int mostVertices = 32;
    static constexpr int mostGhosts = 10;
    /// Three for each end, and one for those that a step has entered.
    static constexpr std::size_t bitsPerPosition = 7;
    static constexpr Order unshuffled = 0x9876543210;

    struct Position {
        std::size_t row = 0;
        std::size_t order = 0;
    };
    /// The steps from a set that shuffle alike. `sources` has each ghost's place in the order before.
    struct Shuffle {
        Order sources = 0;
        std::vector<std::uint32_t> rows;
    };
    struct Row {
        std::uint32_t set = 0;
        /// Empty until they are needed.
        std::vector<Shuffle> shuffles;
    };
    /// The search from the starts, or from the goals.
    struct End {
        /// A bit for each position, row after row.
        std::vector<Word> frontier;
        std::array<std::vector<Word>, 2> labels;
        /// By row.
        std::vector<bool> isOnFrontier;
        /// All positions up to this depth have their labels.
        int depth = 0;
        /// What that depth took.
        Work work = 0;

        Word seen(std::size_t word) const { return labels[0][word] | labels[1][word]; }
    };

    static int digitOf(Order order, int place) { return static_cast<int>(order >> 4 * place & 15); }
    std::size_t setCount() const { return choose_[maze_.vertexCount()][ghosts_]; }
    int leastSteps() const { return ends_[0].depth + ends_[1].depth + 1; }

    void begin() {
        // In the order of a depth-first search, neighbours in a corridor mostly have numbers side by side.
        const Bridges search(maze_, {});
        for (Vertex vertex = 0; vertex < maze_.vertexCount(); ++vertex)
            numbers_.push_back(search.numberOf(vertex));
        for (int number = 0; number <= std::ranges::max(numbers_); ++number)
            vertices_.push_back(search.vertexNumbered(number));
        std::vector<int> order(ghosts_);
        std::iota(order.begin(), order.end(), 0);
        do
            orders_.push_back(std::accumulate(order.rbegin(), order.rend(), Order{0},
                                              [](Order rest, int ghost) { return rest << 4 | ghost; }));
        while (std::ranges::next_permutation(order).found);
        rows_.resize(setCount());
        entered_.resize(setCount() * words_);
        isEntered_.resize(setCount());
        image_.resize(words_);
        const std::array origins{positionOf(maze_.starts()), positionOf(maze_.goals())};
        for (const int side : {0, 1}) {
            End& end = ends_[side];
            end.frontier = end.labels[0] = end.labels[1] = entered_;
            end.isOnFrontier.resize(setCount());
            const auto [row, rank] = origins[side];
            const std::size_t word = row * words_ + rank / 64;
            end.frontier[word] = end.labels[0][word] = Word{1} << rank % 64;
            end.isOnFrontier[row] = true;
        }
        if (maze_.starts() == maze_.goals())
            meeting_ = origins[0];
    }

    /// Each depth expands all rows, and then closes them. The end whose last depth took less goes next.
    Work takeTurn() {
        End& end = ends_[side_];
        if (turn_ == 0)
            end.work = 0;
        const std::size_t row = turn_++;
        const Work work = row < rows_.size() ? expand(end, row) : close(end, row - rows_.size());
        end.work += work;
        hasEnded_ = room_ < 0;
        if (meeting_ || turn_ == 2 * rows_.size()) {
            turn_ = 0;
            ++end.depth;
            hasEnded_ = hasEnded_ || std::ranges::count(end.isOnFrontier, true) == 0;
            side_ = ends_[1].work < ends_[0].work ? 1 : 0;
        }
        return work;
    }

    /// The row of the set that these vertices make, and which of them comes in each place.
    std::pair<std::size_t, Order> arrange(const std::vector<Vertex>& vertices) {
        std::uint32_t set = 0;
        std::array<std::uint8_t, mostVertices> indices{};
        for (int index = 0; index < ghosts_; ++index) {
            set |= 1U << numbers_[vertices[index]];
            indices[numbers_[vertices[index]]] = static_cast<std::uint8_t>(index);
        }
        std::size_t row = 0;
        Order sources = 0;
        for (std::uint32_t rest = set, place = 0; rest != 0; rest &= rest - 1, ++place) {
            row += choose_[std::countr_zero(rest)][place + 1];
            sources |= Order{indices[std::countr_zero(rest)]} << 4 * place;
        }
        rows_[row].set = set;
        return {row, sources};
    }

    /// The place in `orders_` of an order after a shuffle, by its Lehmer code.
    std::size_t rankOf(Order order, Order sources) const {
        std::size_t rank = 0;
        Order digits = unshuffled;
        for (int place = 0; place < ghosts_; ++place) {
            const int ghost = digitOf(order, digitOf(sources, place));
            rank = rank * (ghosts_ - place) + digitOf(digits, ghost);
            digits -= Order{0x1111111110} << 4 * ghost;
        }
        return rank;
    }

    Position positionOf(const std::vector<Vertex>& vertices) {
        const auto [row, sources] = arrange(vertices);
        return {row, rankOf(unshuffled, sources)};
    }

    std::vector<Vertex> verticesOf(std::size_t row) const {
        std::vector<Vertex> vertices;
        for (std::uint32_t rest = rows_[row].set; rest != 0; rest &= rest - 1)
            vertices.push_back(vertices_[std::countr_zero(rest)]);
        return vertices;
    }

    /// Moves the ghosts from `place` on in every legal way.
    void addSteps(Row& row, const std::vector<Vertex>& from, std::vector<Vertex>& to, int place) {
        if (place == ghosts_) {
            const auto [target, sources] = arrange(to);
            const auto known = std::ranges::find(row.shuffles, sources, &Shuffle::sources);
            room_ -= 2 * sizeof(std::uint32_t) + (known == row.shuffles.end() ? 3 * sizeof(Shuffle) : 0);
            (known == row.shuffles.end() ? row.shuffles.emplace_back(Shuffle{sources}) : *known)
                .rows.push_back(static_cast<std::uint32_t>(target));
            return;
        }
        for (const Vertex next : maze_.reach(from[place])) {
            bool isLegal = true;
            for (int other = 0; other < place; ++other)
                isLegal = isLegal && !collide({from[place], next}, Move{from[other], to[other]});
            to[place] = next;
            if (isLegal)
                addSteps(row, from, to, place + 1);
        }
    }

    const std::vector<Shuffle>& shufflesOf(std::size_t row) {
        if (rows_[row].shuffles.empty()) {
            std::vector<Vertex> to(ghosts_);
            addSteps(rows_[row], verticesOf(row), to, 0);
        }
        return rows_[row].shuffles;
    }

    Work expand(const End& end, std::size_t row) {
        if (!end.isOnFrontier[row])
            return 1;
        const std::size_t words = words_;
        const Word* from = &end.frontier[row * words];
        const std::size_t workPerStep = words / 2 + (rows_[row].shuffles.empty() ? 60 : 3);
        std::size_t work = 0;
        for (const auto& [sources, targets] : shufflesOf(row)) {
            const Word* moved = from;
            if (sources != orders_.front()) {
                std::ranges::fill(image_, 0);
                for (std::size_t word = 0; word < words; ++word) {
                    for (Word bits = from[word]; bits != 0; bits &= bits - 1, work += 15) {
                        const std::size_t rank = rankOf(orders_[64 * word + std::countr_zero(bits)], sources);
                        image_[rank / 64] |= Word{1} << rank % 64;
                    }
                }
                moved = image_.data();
            }
            for (const std::uint32_t target : targets) {
                isEntered_[target] = 1;
                Word* entered = &entered_[target * words];
                for (std::size_t word = 0; word < words; ++word)
                    entered[word] |= moved[word];
            }
            work += workPerStep * targets.size();
        }
        return static_cast<Work>(work);
    }

    /// Labels what the row has gained, which is its part of the next frontier.
    Work close(End& end, std::size_t row) {
        end.isOnFrontier[row] = false;
        if (std::exchange(isEntered_[row], 0) == 0)
            return 1;
        const int label = labelAt(end.depth + 1);
        Word gained = 0;
        for (std::size_t index = 0, word = row * words_; index < words_; ++index, ++word) {
            const Word fresh = end.frontier[word] = std::exchange(entered_[word], 0) & ~end.seen(word);
            end.labels[0][word] |= label % 2 == 1 ? fresh : 0;
            end.labels[1][word] |= label / 2 == 1 ? fresh : 0;
            gained |= fresh;
            if (const Word shared = fresh & ends_[1 - side_].seen(word); shared != 0)
                meeting_ = {row, 64 * index + std::countr_zero(shared)};
        }
        end.isOnFrontier[row] = gained != 0;
        return 4 * static_cast<Work>(words_);
    }

    static int labelAt(int depth) { return depth % 3 + 1; }
    /// 0 if the position has not been met.
    int labelOf(const End& end, Position position) const {
        const auto bitIn = [&](const std::vector<Word>& bits) {
            return static_cast<int>(bits[position.row * words_ + position.order / 64] >> position.order % 64 &
                                    1);
        };
        return bitIn(end.labels[0]) + 2 * bitIn(end.labels[1]);
    }

    /// A neighbour's depth differs by at most 1.
    Position before(const End& end, Position position, int depth) {
        for (const auto& [sources, targets] : shufflesOf(position.row))
            for (const std::uint32_t target : targets)
                if (const Position next{target, rankOf(orders_[position.order], sources)};
                    labelOf(end, next) == labelAt(depth - 1))
                    return next;
        throw std::logic_error("the solver's search has lost its way back");
    }

    /// From the meeting to that end, both included.
    void addWayBack(const End& end, Routes& routes) {
        Position position = *meeting_;
        for (int depth = end.depth; depth >= 0; --depth) {
            for (int place = 0; const Vertex vertex : verticesOf(position.row))
                routes[digitOf(orders_[position.order], place++)].push_back(vertex);
            if (depth > 0)
                position = before(end, position, depth);
        }
    }

    const Maze& maze_;
    int ghosts_;
    /// The memory that is left.
    std::int64_t room_;
    bool hasEnded_ = false;
    Work lead_ = tuning::leadOverPermutations;
    std::array<std::array<std::size_t, mostGhosts + 1>, mostVertices + 1> choose_{};
    std::size_t orderCount_ = 1;
    std::size_t words_ = 0;

    /// By vertex, and the reverse.
    std::vector<int> numbers_;
    std::vector<Vertex> vertices_;
    std::vector<Order> orders_;
    std::vector<Row> rows_;
    std::array<End, 2> ends_;
    /// Which of them is at work, and how far it has come with its next depth.
    int side_ = 0;
    std::size_t turn_ = 0;
    /// Where that depth has led so far: by position, and by row.
    std::vector<Word> entered_;
    std::vector<std::uint8_t> isEntered_;
    /// One row, shuffled.
    std::vector<Word> image_;
    std::optional<Position> meeting_;
};

} // namespace

std::unique_ptr<Method> makePermutationSearch(const Problem& problem) {
    return std::make_unique<PermutationSearch>(problem);
}

} // namespace triptych::ghosts
