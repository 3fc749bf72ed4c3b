#pragma once

#include "core/common/text.h"
#include "core/tiling/board.h"
#include "core/tiling/text/heading_words.h"

namespace triptych::tiling {

/// How the numbers in a list of holes are meant.
struct Frame {
    Size size;
    Axis firstAxis = Axis::X;
    /// The number of the first row and column.
    int origin = 0;
};

/// A side of a board. Throws an InputError at `place`, a view into `line`, if it is past the limit.
int checkedSide(int side, const Line& line, std::string_view place);

/// Reads one board's holes, a line at a time, in any language's array style. Throws InputError.
class CoordinateReader {
public:
    explicit CoordinateReader(const Frame& frame) : board_(frame.size), frame_(frame) {}

    /// `data` is a view into `line`.
    void read(const Line& line, std::string_view data);
    /// Takes two cells of a table.
    void readHole(const Line& line, std::string_view x, std::string_view y);

    /// Repeats included.
    int holesRead() const { return holesRead_; }
    bool isInsideBrackets() const { return !brackets_.empty(); }
    /// Whether the last thing read was a whole list in brackets, such as `[]` or `[(1, 1)]`.
    bool hasClosedList() const { return brackets_.empty() && hasClosedList_; }
    Board finish() const;

private:
    struct Token {
        Line line;
        std::string_view text;
        /// As a name before the number gives it.
        std::optional<Axis> axis;

        InputError error(const std::string& message) const { return line.errorAt(text, message); }
    };

    void take(const Token& token, std::string_view following);
    void takeNumber(Token token);
    void takeSide(const Token& token);
    void takeName(const Token& token, std::string_view following);
    void open(const Token& token);
    void close(const Token& token);
    void endPair();
    int coordinateOf(const Token& token, Axis axis) const;

    Board board_;
    Frame frame_;
    int holesRead_ = 0;
    /// What a name has said of the next numbers: that one is on this axis, or that they are these sides.
    std::optional<Axis> namedAxis_;
    std::vector<Axis> namedSides_;
    bool hasClosedList_ = false;
    bool hasPairInOuterBracket_ = false;
    std::vector<Token> brackets_;
    std::vector<Token> numbers_;
    /// The commas since the last number, and between the two numbers of the current pair.
    int commas_ = 0;
    int commasInPair_ = 0;
    /// How deep in brackets the last pair lay, and the least depth since.
    std::size_t pairDepth_ = 0;
    std::size_t shallowest_ = 0;
};

} // namespace triptych::tiling
