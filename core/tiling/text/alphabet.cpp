#include "core/tiling/text/alphabet.h"

#include "core/common/text.h"

#include <numeric>

namespace triptych::tiling {

Alphabet::Alphabet(const PieceSet& set) : letters_(set.size(), ' ') {
    constexpr std::string_view all = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz";
    std::string spare(all);
    for (const bool isWholeName : {true, false})
        for (int kind = 0; kind < set.size(); ++kind)
            if (const std::string& name = set[kind].name;
                (name.size() == 1) == isWholeName && !name.empty() && std::erase(spare, name.front()) > 0)
                letters_[kind] = name.front();
    for (char& letter : letters_) {
        if (letter != ' ')
            continue;
        if (spare.empty())
            spare = all;
        letter = spare.front();
        spare.erase(0, 1);
    }

    for (const char mark : all) {
        for (const int kind : kindsOf(mark))
            areas_[mark] = std::gcd(areas_[mark], static_cast<int>(set[kind].shape.size()));
        if (areas_[mark] == 0 && isOneOf(mark, "IOLJTZSioljtzs"))
            areas_[mark] = 4;
    }
}

std::vector<int> Alphabet::kindsOf(char mark) const {
    const char letter = isOneOf(mark, letters_) || !isLetter(mark) ? mark : static_cast<char>(mark ^ ' ');
    std::vector<int> kinds;
    for (int kind = 0; kind < std::ssize(letters_); ++kind)
        if (letters_[kind] == letter)
            kinds.push_back(kind);
    return kinds;
}

} // namespace triptych::tiling
