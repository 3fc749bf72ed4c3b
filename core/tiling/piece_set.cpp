#include "core/tiling/piece_set.h"

#include <algorithm>

namespace triptych::tiling {

int Counts::fewest() const {
    return values.empty() ? 0 : std::ranges::min(values);
}

int Counts::most() const {
    return values.empty() ? 0 : std::ranges::max(values);
}

PieceSet::PieceSet() : isTheSeven_(true) {
    static const auto seven = [] {
        std::vector<PieceKind> kinds;
        for (const auto& [name, shape] : {std::pair{"I", Cells{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
                                          {"O", {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                          {"L", {{0, 0}, {0, 1}, {0, 2}, {1, 2}}},
                                          {"J", {{1, 0}, {1, 1}, {0, 2}, {1, 2}}},
                                          {"T", {{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
                                          {"Z", {{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
                                          {"S", {{1, 0}, {2, 0}, {0, 1}, {1, 1}}}})
            kinds.push_back({name, shape, 0, anyNumber, Motion::OneSided});
        return std::make_shared<const std::vector<PieceKind>>(std::move(kinds));
    }();
    kinds_ = seven;
}

PieceSet::PieceSet(std::vector<PieceKind> kinds)
    : kinds_(std::make_shared<const std::vector<PieceKind>>(std::move(kinds))) {}

std::optional<int> PieceSet::find(std::string_view name) const {
    const auto found = std::ranges::find(kinds(), name, &PieceKind::name);
    return found == kinds().end() ? std::nullopt : std::optional(static_cast<int>(found - kinds().begin()));
}

bool PieceSet::isUnlimited() const {
    return std::ranges::all_of(kinds(), [](const PieceKind& kind) {
        return kind.least == 0 && (kind.most == 0 || kind.most == anyNumber);
    });
}

bool PieceSet::isExact() const {
    return std::ranges::all_of(kinds(), [](const PieceKind& kind) { return kind.least == kind.most; });
}

bool PieceSet::hasMotion(Motion motion) const {
    return std::ranges::count(kinds(), motion, &PieceKind::motion) > 0;
}

long long PieceSet::leastArea() const {
    long long area = 0;
    for (const PieceKind& kind : kinds())
        area += kind.least * std::ssize(kind.shape);
    return area;
}

std::optional<long long> PieceSet::mostArea() const {
    long long area = 0;
    for (const PieceKind& kind : kinds()) {
        if (kind.most == anyNumber && kind.least < anyNumber)
            return std::nullopt;
        area += kind.most * std::ssize(kind.shape);
    }
    return area;
}

Counts PieceSet::countsOf(const Pieces& pieces) const {
    Counts counts{std::vector<int>(size())};
    for (const Piece& piece : pieces)
        ++counts.values[piece.kind];
    return counts;
}

PieceSet PieceSet::withEachKind(const std::function<void(int, PieceKind&)>& changeCopies) const {
    std::vector<PieceKind> changed = kinds();
    for (int index = 0; index < size(); ++index)
        changeCopies(index, changed[index]);
    PieceSet set(std::move(changed));
    set.isTheSeven_ = isTheSeven_;
    return set;
}

PieceSet PieceSet::withCopies(int kind, int least, int most) const {
    return withEachKind([&](int index, PieceKind& each) {
        if (index == kind)
            std::tie(each.least, each.most) = std::pair(least, most);
    });
}

PieceSet PieceSet::withExactly(const Counts& counts) const {
    return withEachKind([&](int index, PieceKind& kind) { kind.least = kind.most = counts[index]; });
}

PieceSet PieceSet::withAnyNumberOf(const Counts& counts) const {
    return withEachKind([&](int index, PieceKind& kind) {
        kind.least = 0;
        kind.most = counts[index] > 0 ? anyNumber : 0;
    });
}

PieceSet PieceSet::allOptional() const {
    return withEachKind([](int, PieceKind& kind) { kind.least = 0; });
}

PieceSet PieceSet::withMotion(Motion from, Motion to) const {
    if (!hasMotion(from))
        return *this;
    std::vector<PieceKind> changed = kinds();
    for (PieceKind& kind : changed)
        kind.motion = kind.motion == from ? to : kind.motion;
    return PieceSet(std::move(changed));
}

} // namespace triptych::tiling
