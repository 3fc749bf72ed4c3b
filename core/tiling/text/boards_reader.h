#pragma once

#include "core/tiling/text/board_drawings.h"
#include "core/tiling/text/board_lines.h"
#include "core/tiling/text/choices.h"
#include "core/tiling/text/coordinate_reader.h"
#include "core/tiling/text/headings.h"
#include "core/tiling/text/hole_table.h"

#include <optional>
#include <set>
#include <vector>

namespace triptych::tiling {

/// Finds where each board of a text begins and ends, and hands it to the reader of its form.
class BoardsReader {
public:
    BoardsReader(LineReader lines, Choices& choices)
        : lines_(lines), choices_(choices), headings_(choices.model().board.size(), choices) {}

    /// Throws InputError.
    std::vector<Drawing> read();

private:
    /// A list of holes that may go on.
    struct HoleList {
        CoordinateReader reader;
        int firstLine;
        std::string title;
        /// Its value in a table's column of boards.
        std::string_view name;
        /// Of its lines that begin outside brackets: how many have holes, the most holes on one, and how many
        /// follow a line that does not end in a separator.
        int lines = 0;
        int mostOnALine = 0;
        int brokenLines = 0;
        bool endsInSeparator = false;
    };

    /// What has come between the last hole and this line.
    enum class Gap { None, Blank, Heading };

    void readNext();
    void skipBlankLines();
    bool isAmidGrid(const Line& line) const;
    void readHeadingLine(const Line& line, std::string_view data);
    /// False if the line is neither a table's header nor one of its rows.
    bool readTableLine(const Line& line);
    void beginTableList(const Line& line, std::string_view name);
    bool skipSizeOfGrid(const Line& line);
    void readRows(const Line& first);
    void addDrawing(Drawing drawing, const Line& first);
    void readNumbers(const Line& line, std::string_view data);
    bool continuesList(std::string_view data) const;
    void beginList(const Line& line);
    void endList();
    void add(Drawing drawing, int line);

    LineReader lines_;
    Choices& choices_;
    Headings headings_;
    std::optional<HoleTable> table_;
    std::set<std::string_view> namesInTable_;
    std::optional<HoleList> list_;
    Gap gap_ = Gap::None;
    std::vector<Drawing> boards_;
    /// For the next board.
    std::string title_;
    std::optional<int> ruleLine_;
    std::optional<int> unknownHeaderLine_;
    int headingsRead_ = 0;
    int lineAfterHeader_ = 0;
    int lineAfterGrid_ = 0;
};

} // namespace triptych::tiling
