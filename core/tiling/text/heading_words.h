#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tiling {

enum class Axis { X, Y };

/// The axis that a name such as `x`, `Row`, `hole_y` or `col (from 0)` stands for.
std::optional<Axis> axisNamed(std::string_view name);
/// The axis along which a name such as `width`, `H` or `rows` measures.
std::optional<Axis> sideNamed(std::string_view name);

/// The words of a text in lower case, split also at `_` and inside `holeX`; its numbers; `=` for each `=` or
/// `:`; and `x` for each multiplication sign. Of a long text, only the first.
std::vector<std::string> wordsOf(std::string_view text);

/// What the words above or before a list of holes say about it.
struct Heading {
    /// As written, and so perhaps past the limit.
    std::optional<int> width;
    std::optional<int> height;
    /// Whether the size is only mentioned, as in `Two 2x2 holes`.
    bool isSizeAGuess = false;
    std::optional<Axis> firstAxis;
    /// The number of the first row and column.
    std::optional<int> origin;

    bool saysAnything() const { return width || height || firstAxis || origin; }
};

Heading readHeading(std::string_view text);

/// Whether the text ends in a name that the numbers after it would make a size: `size =`, `w, h =`.
bool announcesSize(std::string_view text);

} // namespace triptych::tiling
