#pragma once

#include "core/ghosts/search/graph/maze.h"

#include <array>
#include <bit>
#include <cstdint>

namespace triptych::ghosts {

/// A set of vertices below `64 * words`. Unlike std::bitset, it can list its members quickly.
template <int words>
class VertexSet {
public:
    bool contains(Vertex vertex) const { return (bits_[wordOf(vertex)] & bitOf(vertex)) != 0; }
    void insert(Vertex vertex) { bits_[wordOf(vertex)] |= bitOf(vertex); }
    void erase(Vertex vertex) { bits_[wordOf(vertex)] &= ~bitOf(vertex); }

    bool empty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : bits_)
            any |= word;
        return any == 0;
    }

    VertexSet& operator|=(const VertexSet& other) {
        for (int word = 0; word < words; ++word)
            bits_[word] |= other.bits_[word];
        return *this;
    }

    friend VertexSet operator-(VertexSet set, const VertexSet& other) {
        for (int word = 0; word < words; ++word)
            set.bits_[word] &= ~other.bits_[word];
        return set;
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (int word = 0; word < words; ++word)
            for (std::uint64_t rest = bits_[word]; rest != 0; rest &= rest - 1)
                visit(64 * word + std::countr_zero(rest));
    }

private:
    static unsigned wordOf(Vertex vertex) { return static_cast<unsigned>(vertex) / 64; }
    static std::uint64_t bitOf(Vertex vertex) { return std::uint64_t{1} << (vertex & 63); }

    std::array<std::uint64_t, words> bits_{};
};

} // namespace triptych::ghosts
