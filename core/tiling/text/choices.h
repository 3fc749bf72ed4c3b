#pragma once

#include "core/common/doubt.h"
#include "core/tiling/text/alphabet.h"

#include <set>
#include <string>
#include <vector>

namespace triptych::tiling {

/// The meanings that a text of boards can leave open.
enum class Reading {
    OneBoard,    ///< Neither lines, empty lines nor headings set boards apart.
    BoardALine,  ///< Each line of holes is a board.
    BoardABlock, ///< Empty lines set boards apart, even in a table.
    Holes,       ///< `#`, `X` and `1` are holes.
    Shape,       ///< They are the cells to cover.
    Coordinates, ///< Two columns of 0 and 1 are holes.
    Matrix,      ///< They are a drawing.
    Pins,        ///< Letters among free cells are pieces already laid.
    Bare,        ///< They are free cells too.
    XHoles,      ///< A cross of `X` is five holes.
    XPiece,      ///< It is the piece of that name.
};

/// What the user asked for: a puzzle that the boards are meant for, and readings. It keeps the doubts that
/// remain.
class Choices {
public:
    /// Throws std::invalid_argument for an unknown name, or two that rule each other out.
    Choices(const Puzzle& model, const std::vector<std::string>& names, std::vector<Doubt>& doubts);

    const Puzzle& model() const { return model_; }
    const Alphabet& alphabet() const { return alphabet_; }

    bool asksFor(Reading reading) const { return asked_.contains(reading); }

    /// Records that `taken` was a guess, unless the user has settled the question that `other` answers.
    void doubt(int line, const std::string& taken, Reading other);
    /// The same where only an edit gets the other meaning.
    void doubt(int line, const std::string& taken);

private:
    const Puzzle& model_;
    Alphabet alphabet_;
    std::set<Reading> asked_;
    std::vector<Doubt>& doubts_;
};

} // namespace triptych::tiling
