#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"

#include <array>

namespace triptych::tiling {

constexpr bool isHoleMark(char c) {
    return c == 'X' || c == 'x' || c == '#' || c == '*';
}

constexpr bool isFreeMark(char c) {
    return c == '.' || c == '-' || c == '_';
}

/// Unlike a board, an answer may have any letter: a wrong one is a fault to show, and no reason to refuse it.
constexpr bool isAnswerMark(char c) {
    return isLetter(c) || isHoleMark(c) || isFreeMark(c);
}

/// The letters that stand for a set's kinds in a grid. A kind has the first of its name if that is free, and
/// never X, which is a hole. Past 50 kinds they repeat.
class Alphabet {
public:
    explicit Alphabet(const PieceSet& set);

    char letterOf(int kind) const { return letters_[kind]; }
    /// Those with this letter, or else with the same in the other case.
    std::vector<int> kindsOf(char mark) const;
    /// What the area of a run of this mark is a multiple of; 0 if it is no piece. The letters of the seven
    /// are pieces under any set, so that their tilings read as boards.
    int areaOf(char mark) const { return mark > 0 ? areas_[mark] : 0; }
    bool isCellMark(char mark) const { return isFreeMark(mark) || isHoleMark(mark) || areaOf(mark) > 0; }

private:
    std::string letters_;
    std::array<int, 128> areas_{};
};

} // namespace triptych::tiling
