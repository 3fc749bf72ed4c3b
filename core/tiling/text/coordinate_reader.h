#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"

namespace triptych::tiling {

/// Reads one board's holes, a line at a time, in any language's array style. Throws InputError.
class CoordinateReader {
public:
    CoordinateReader(Size size, bool rowFirst) : board_(size), rowFirst_(rowFirst) {}

    /// `data` is a view into `line`.
    void read(const Line& line, std::string_view data);
    bool isInsideBrackets() const { return !brackets_.empty(); }
    Board finish() const;

private:
    struct Token {
        Line line;
        std::string_view text;

        InputError error(const std::string& message) const { return line.errorAt(text, message); }
    };

    void take(const Token& token, std::string_view following);
    void takeNumber(const Token& token);
    void takeName(const Token& token, std::string_view following);
    void open(const Token& token);
    void close(const Token& token);
    void endPair();
    int coordinateOf(const Token& token, bool isRow) const;

    Board board_;
    bool rowFirst_;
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
