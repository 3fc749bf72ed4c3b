#include "core/tiling/text/boards_reader.h"

#include "core/tiling/reading.h"
#include "core/tiling/text/board_drawings.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

/// `NaN,1` has a word, but is a pair with a bad cell rather than a title.
bool endsLikePair(std::string_view text) {
    const std::size_t comma = text.find_first_of(",;\t");
    return comma != std::string_view::npos && !hasAnyOf(text, ":=") &&
           parseWhole(trimmed(text.substr(comma + 1)), maxBoardSide);
}

/// As `Holes 1,1 2,2` does, without a colon to say so.
bool mentionsPair(std::string_view text) {
    for (std::size_t comma = 0; (comma = text.find(',', comma + 1)) != std::string_view::npos;) {
        std::string_view rest = text.substr(comma + 1, 16);
        if (isDigit(text[comma - 1]) && parseWhole(takeWord(rest, " ,;"), maxBoardSide))
            return true;
    }
    return false;
}

/// Without a comment's mark or a label's colon. A long title is a description, and no name.
std::string nameInTitle(std::string_view title) {
    constexpr std::size_t longestName = 80;
    takeWhile(title, "#/ \t");
    title = title.substr(0, title.find_last_not_of(":,; \t") + 1);
    return title.size() > longestName || title.ends_with('=') ? std::string() : printable(title);
}

} // namespace

std::vector<Drawing> BoardsReader::read() {
    while (!lines_.atEnd())
        readNext();
    endList();
    if (boards_.empty())
        throw InputError(1, 1, "there is no board here; write [] for a board with no holes");
    if (ruleLine_ && boards_.size() > 1)
        throw InputError(
            *ruleLine_, 1,
            "these dashes could be a rule or a board of one row; remove them, or draw with dots");
    headings_.finish();
    return std::move(boards_);
}

void BoardsReader::readNext() {
    using enum BoardLine::Role;
    const Line line = lines_.peek();
    if (list_ && list_->reader.isInsideBrackets())
        return list_->reader.read(lines_.take(), line.text);
    if (line.isBlank())
        return skipBlankLines();
    if (readTableLine(line))
        return;
    if (auto shape = readOutline(lines_, choices_))
        return addDrawing({std::move(*shape)}, line);

    const auto [role, data] = classifyLine(line.text, choices_.alphabet());
    if (role == Row)
        return readRows(line);
    if (role == Coordinates && skipSizeOfGrid(line))
        return;
    if (role == BadRow || (role == Coordinates && line.number == lineAfterGrid_) ||
        (role == Heading && isAmidGrid(line)))
        throw badGridRow(line, choices_.alphabet());
    if (role == Ambiguous)
        throw line.errorAt(data,
                           "this could be a title or holes; put a colon before holes, or # before a title");
    if (role == Heading)
        readHeadingLine(line, data);
    else if (role != Coordinates)
        gap_ = std::max(gap_, role == Blank ? Gap::Blank : Gap::Heading);
    if (data.empty())
        lines_.take();
    else
        readNumbers(line, data);
}

void BoardsReader::skipBlankLines() {
    const Line first = lines_.peek();
    lines_.skipBlankLines();
    gap_ = std::max(gap_, Gap::Blank);
    const Line next = lines_.peek();
    const bool isAsWideAsRows = first.number == lineAfterGrid_ &&
                                std::ssize(first.text) >= boards_.back().board.size().width &&
                                first.text.size() >= next.text.size();
    if (isAsWideAsRows && classifyLine(next.text, choices_.alphabet()).role != BoardLine::Role::Heading &&
        !hasDigit(next.text) && !lines_.atEnd())
        choices_.doubt(first.number,
                       "these spaces were read as the end of a board; if they are a row, draw its cells");
}

/// A word as wide as the grid right above it is a row with a slip.
bool BoardsReader::isAmidGrid(const Line& line) const {
    const std::string_view text = trimmed(line.text);
    return line.number == lineAfterGrid_ && std::ssize(text) == boards_.back().board.size().width &&
           !hasAnyOf(text, " :");
}

void BoardsReader::readHeadingLine(const Line& line, std::string_view data) {
    constexpr int mostHeadings = 10 * maxBoardsInFile;
    if (headingsRead_++ == mostHeadings)
        throw line.errorAt(0, fmt::format("there are more titles than the limit of {}", mostHeadings));
    const std::string_view text = trimmed(line.text);
    const bool isComment = text.starts_with("# ") || text.starts_with("//");
    const bool isRecord = HoleTable::hasPairOfCells(text);
    if (data.empty() && !isComment && (isRecord || endsLikePair(text) || mentionsPair(text)) &&
        !readHeading(text).saysAnything()) {
        if (list_ && gap_ == Gap::None && endsLikePair(text))
            throw line.errorAt(text, "expected a hole's two coordinates, not " + inQuotes(text));
        if (isRecord)
            throw line.errorAt(text, table_ ? "this row does not have the columns of the header above"
                                            : "this could be a title or a hole; put a header that names x "
                                              "and y above holes, or # before a title");
        choices_.doubt(line.number,
                       inQuotes(text) + " was read as a title; if it has holes, put a colon before them");
    }
    gap_ = Gap::Heading;
    std::string words(line.text.substr(0, data.empty() ? line.text.size() : data.data() - line.text.data()));
    if (const std::size_t comment = data.find_first_of("#/"); comment != std::string_view::npos)
        words += data.substr(comment);
    // A spreadsheet has the names of the sides in one row, and their values in the next.
    LineReader below = lines_;
    below.take();
    if (data.empty() && announcesSize(words) && consistsOf(below.peek().text, "0123456789,;\t \"") &&
        !below.peek().isBlank()) {
        words.append(" ").append(below.peek().text);
        lines_.take();
    }
    headings_.obey(line, words);
    if (!readHeading(words).saysAnything())
        title_ = nameInTitle(words);
}

bool BoardsReader::readTableLine(const Line& line) {
    if (line.number == lineAfterHeader_ && table_->couldNameUnits(line.text)) {
        choices_.doubt(line.number, "this row has no coordinates, and was read as part of the header");
    } else if (const auto row = table_ ? table_->rowOf(line.text) : std::nullopt) {
        const bool isSplit =
            gap_ == Gap::Heading || (gap_ == Gap::Blank && choices_.asksFor(Reading::BoardABlock));
        const bool isOtherBoard = list_ && !row->board.empty() && row->board != list_->name;
        if (!list_ || ((isSplit || isOtherBoard) && !choices_.asksFor(Reading::OneBoard)))
            beginTableList(line, row->board);
        else if (gap_ == Gap::Blank && row->board.empty())
            choices_.doubt(line.number, "the rows above and below the empty one were read as one board",
                           Reading::BoardABlock);
        list_->reader.readHole(line, row->x, row->y);
        gap_ = Gap::None;
    } else if (auto table = HoleTable::withHeader(line.text); table && !hasBracketedPair(line.text)) {
        headings_.obey(line, line.text);
        headings_.setFirstAxis(table->firstAxis());
        table_ = std::move(table);
        lineAfterHeader_ = line.number + 1;
        gap_ = Gap::Heading;
    } else {
        if (!table_ && HoleTable::isUnknownHeader(line.text) && !readHeading(line.text).firstAxis)
            unknownHeaderLine_ = line.number;
        return false;
    }
    lines_.take();
    return true;
}

void BoardsReader::beginTableList(const Line& line, std::string_view name) {
    if (!name.empty() && !namesInTable_.insert(name).second && gap_ != Gap::Heading)
        throw line.errorAt(name, "this board has rows further up too; sort the table by this column");
    if (!table_->unknownColumn().empty())
        choices_.doubt(line.number,
                       fmt::format("the column {} was left out; if it tells boards apart, name it 'board'",
                                   inQuotes(table_->unknownColumn())));
    beginList(line);
    list_->name = name;
    if (!name.empty())
        list_->title = nameInTitle(name);
}

/// Two numbers right above a grid are its size, either way round.
bool BoardsReader::skipSizeOfGrid(const Line& line) {
    std::string_view rest = line.text;
    const std::array sides{parseNumber<int>(takeWord(rest)), parseNumber<int>(takeWord(rest))};
    LineReader below = lines_;
    below.take();
    const auto top = gridRowOf(below.peek().text, choices_.alphabet());
    if (!sides[0] || !sides[1] || !trimmed(rest).empty() || !top || (list_ && gap_ == Gap::None))
        return false;
    int height = 0;
    while (height <= maxBoardSide && gridRowOf(below.take().text, choices_.alphabet()))
        ++height;
    const auto width = static_cast<int>(top->size());
    if (!std::ranges::is_permutation(sides, std::array{height, width}))
        throw line.errorAt(trimmed(line.text),
                           fmt::format("this size is not that of the grid below, which has {} and {}",
                                       counted(height, "row"), counted(width, "column")));
    lines_.take();
    gap_ = Gap::Heading;
    return true;
}

void BoardsReader::readRows(const Line& first) {
    auto grid = readGrid(lines_, choices_);
    if (!grid) {
        gap_ = Gap::Heading;
        title_ = nameInTitle(first.text);
        return;
    }
    const Size size = grid->board.size();
    if (size.height == 1 && consistsOf(trimmed(first.text), "-_"))
        ruleLine_ = first.number;
    if (size.height == 1 && gap_ == Gap::Blank && !list_ && !boards_.empty() &&
        boards_.back().board.size() == size)
        choices_.doubt(first.number, "each row between empty lines was read as a board", Reading::OneBoard);
    addDrawing(std::move(*grid), first);
}

void BoardsReader::addDrawing(Drawing drawing, const Line& first) {
    if (list_ && gap_ == Gap::None)
        throw first.errorAt(0, "a grid begins amid coordinates; put an empty line between boards");
    endList();
    drawing.title = std::exchange(title_, {});
    add(std::move(drawing), first.number);
    headings_.noteDrawing();
    table_.reset();
    gap_ = Gap::None;
    lineAfterGrid_ = lines_.peek().number;
}

void BoardsReader::readNumbers(const Line& line, std::string_view data) {
    const bool isNew = !continuesList(data);
    if (isNew && !hasAnyOf(data, "0123456789([{<"))
        throw line.errorAt(data, "expected coordinates or a grid, not " + inQuotes(data));
    if (isNew && !table_)
        if (auto matrix = readMatrix(lines_, data, choices_))
            return addDrawing({std::move(*matrix)}, line);

    // One hole a line, with empty lines between, may be a single list that has been spread out.
    const bool couldContinue =
        list_ && list_->mostOnALine == 1 && !list_->reader.hasClosedList() &&
        (gap_ == Gap::Blank || (list_->lines == 1 && data.data() != trimmed(line.text).data()));
    if (isNew)
        beginList(line);
    if (unknownHeaderLine_ == line.number - 1 && isDigit(data[0]))
        choices_.doubt(line.number - 1,
                       "the first column was read as x; if it is y, name the columns 'y' and 'x'");
    const int before = list_->reader.holesRead();
    list_->reader.read(lines_.take(), data);
    const int holes = list_->reader.holesRead() - before;
    if (isNew && couldContinue && holes == 1 && !list_->reader.isInsideBrackets())
        choices_.doubt(line.number, "this hole was read as the start of another board", Reading::OneBoard);

    list_->brokenLines += list_->lines > 0 && !list_->endsInSeparator ? 1 : 0;
    list_->lines += holes > 0 ? 1 : 0;
    list_->mostOnALine = std::max(list_->mostOnALine, holes);
    list_->endsInSeparator = data.ends_with(',') || data.ends_with(';');
    gap_ = Gap::None;
}

bool BoardsReader::continuesList(std::string_view data) const {
    if (!list_ || choices_.asksFor(Reading::OneBoard))
        return list_.has_value();
    const bool isNextList = list_->reader.hasClosedList() && isOneOf(data[0], "[{(");
    return gap_ == Gap::None && !isNextList && !choices_.asksFor(Reading::BoardALine);
}

void BoardsReader::beginList(const Line& line) {
    endList();
    list_ =
        HoleList{CoordinateReader(headings_.takeFrame(line.number)), line.number, std::exchange(title_, {})};
}

void BoardsReader::endList() {
    if (!list_)
        return;
    // A long list that was wrapped has a separator at the end of every line but its last.
    if (list_->lines > 1 && list_->mostOnALine > 1 && (list_->brokenLines > 0 || list_->endsInSeparator))
        choices_.doubt(list_->firstLine,
                       fmt::format("these {} lines of holes were read as one board", list_->lines),
                       Reading::BoardALine);
    add({.board = list_->reader.finish(), .title = list_->title}, list_->firstLine);
    list_.reset();
}

void BoardsReader::add(Drawing drawing, int line) {
    if (std::ssize(boards_) == maxBoardsInFile)
        throw InputError(line, 1, fmt::format("there are more boards than the limit of {}", maxBoardsInFile));
    drawing.line = line;
    boards_.push_back(std::move(drawing));
}

} // namespace triptych::tiling
