#include "core/tiling/set_file.h"

#include "core/common/unwrapped_text.h"
#include "core/tiling/text/piece_drawings.h"
#include "core/tiling/text/piece_heading.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

class SetReader {
public:
    SetReader(LineReader lines, std::vector<Doubt>& doubts)
        : lines_(lines), ink_(Ink::of(lines)), doubts_(doubts) {}

    PieceSet read(const SetRules& overriding) && {
        for (lines_.skipBlankLines(); !lines_.atEnd(); lines_.skipBlankLines()) {
            if (opensArrays(lines_))
                addUnnamed(readArrays(lines_));
            else if (ink_.draws(lines_.peek()) || ink_.resembles(lines_.peek()))
                addUnnamed(readDrawing(lines_, ink_));
            else
                readWords(lines_.take());
        }
        if (pieces_.empty())
            throw InputError(1, 1, "there is no piece; expected a name, and under it a drawing in # and .");
        const bool turns = overriding.turns.value_or(rules_.turns.value_or(true));
        const bool flips = overriding.flips.value_or(rules_.flips.value_or(true));
        std::vector<PieceKind> kinds;
        for (auto& [kind, hasMotion] : pieces_) {
            const Motion ofSet = !turns ? Motion::Fixed : flips ? Motion::Free : Motion::OneSided;
            kind.motion = hasMotion ? std::max(kind.motion, ofSet) : ofSet;
            if (kind.name.empty())
                kind.name = spareName();
            kinds.push_back(kind);
        }
        return PieceSet(std::move(kinds));
    }

private:
    /// A setting, a title or a piece's name.
    void readWords(const Line& line) {
        if (readSetRule(line, rules_))
            return;
        LineReader below = lines_;
        below.skipBlankLines();
        const bool isAboveDrawing =
            ink_.draws(below.peek()) || ink_.resembles(below.peek()) || opensArrays(below);
        if (pieces_.empty() && isTitle(line, isAboveDrawing) && !below.atEnd())
            return;

        PieceHeading heading = readPieceHeading(line);
        lines_ = below;
        std::vector<DrawnPiece> drawn = opensArrays(lines_) ? readArrays(lines_) : readDrawing(lines_, ink_);
        if (drawn.size() > 1 && pieces_.empty() && heading.kind == PieceKind{heading.kind.name})
            return addUnnamed(std::move(drawn));
        if (drawn.size() > 1)
            throw line.errorAt(trimmed(line.text), "several pieces are drawn under this one name");
        heading.kind.shape = drawn.empty() ? Cells() : drawn.front().shape;
        add(std::move(heading), line);
        ++named_;
    }

    /// What has a number of copies or a motion is a piece, even if its drawing is missing.
    bool isTitle(const Line& line, bool isAboveDrawing) {
        constexpr int mostTitles = 8;
        const std::string_view text = trimmed(line.text);
        if (!hasWord(text) || ++titles_ > mostTitles)
            return false;
        if (!isPieceHeading(line)) {
            // Right above a drawing, `big L 2` is a name with a slip.
            return !isAboveDrawing || !hasDigit(text) || text.starts_with("# ") || lines_.peek().isBlank();
        }
        if (isAboveDrawing || hasAnyOf(text, " \t="))
            return false;
        if (doubts_.empty() && !text.ends_with(':'))
            doubts_.push_back(
                {line.number, fmt::format("{} has no drawing, and was read as a title", inQuotes(text))});
        return true;
    }

    void addUnnamed(std::vector<DrawnPiece> drawn) {
        if (named_ > 0 && doubts_.empty() && !drawn.empty())
            doubts_.push_back(
                {drawn.front().line.number,
                 "this drawing has no name, and was read as a piece of its own; if it belongs to the one "
                 "above, remove the empty line"});
        for (DrawnPiece& piece : drawn)
            add({{piece.letter == 0 ? std::string() : std::string{piece.letter}, std::move(piece.shape)}},
                piece.line);
    }

    void add(PieceHeading piece, const Line& line) {
        const std::string_view place = trimmed(line.text);
        const std::string& name = piece.kind.name;
        if (std::ssize(pieces_) == maxKinds)
            throw line.errorAt(place, fmt::format("there are more kinds than the limit of {}", maxKinds));
        if (!name.empty() && isTaken(name))
            throw line.errorAt(place, fmt::format("the name {} is used twice", inQuotes(name)));
        if (const auto fault = faultOfShape(piece.kind.shape))
            throw line.errorAt(
                place, fmt::format("{} {}", name.empty() ? "this piece" : "piece " + inQuotes(name), *fault));
        pieces_.push_back(std::move(piece));
    }

    bool isTaken(const std::string& name) const {
        return std::ranges::any_of(pieces_,
                                   [&](const PieceHeading& piece) { return piece.kind.name == name; });
    }

    /// `A` to `Z` but for the mark of a hole, then `A2`.
    std::string spareName() {
        constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWYZ";
        for (;; ++namesTried_) {
            const std::size_t round = namesTried_ / letters.size();
            if (std::string name =
                    letters[namesTried_ % letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
                !isTaken(name))
                return name;
        }
    }

    LineReader lines_;
    Ink ink_;
    std::vector<Doubt>& doubts_;
    SetRules rules_;
    std::vector<PieceHeading> pieces_;
    int titles_ = 0;
    int named_ = 0;
    std::size_t namesTried_ = 0;
};

/// 0 if a drawing is more likely a board under a title, 1 if it could be either, and 2 if it is a piece.
int evidenceOfPiece(const Line& nameLine, LineReader& lines) {
    constexpr std::size_t largestUsualPiece = 12;
    const auto [kind, hasMotion] = readPieceHeading(nameLine);
    const Line top = lines.peek();
    const Cells shape = readDrawing(lines, {}).front().shape;
    if (shape.empty() || isAmong(lowerCase(kind.name), {"board", "case", "example", "grid", "house", "level",
                                                        "map", "maze", "problem", "puzzle", "set", "test"}))
        return 0;
    if (kind.least != kind.most || kind.colour || hasMotion)
        return 2;
    const Size drawn{static_cast<int>(trimmed(top.text).size()), lines.peek().number - top.number};
    if (!isConnected(shape) || drawn.height > extentOf(shape).height || drawn.width > extentOf(shape).width)
        return 0;
    if (hasLetter(kind.name) && !hasWord(kind.name))
        return 2;
    return shape.size() > largestUsualPiece                        ? 0
           : trimmed(nameLine.text).size() <= kind.name.size() + 1 ? 1
                                                                   : 2;
}

} // namespace

PieceSet SetRules::appliedTo(const PieceSet& set) const {
    if (turns == false)
        return set.withMotion(Motion::Free, Motion::Fixed).withMotion(Motion::OneSided, Motion::Fixed);
    if (!flips)
        return set;
    return *flips ? set.withMotion(Motion::OneSided, Motion::Free)
                  : set.withMotion(Motion::Free, Motion::OneSided);
}

std::optional<std::string> faultOfShape(const Cells& cells) {
    if (cells.empty())
        return "has no cells";
    if (std::ssize(cells) > maxPieceCells)
        return fmt::format("has more cells than the limit of {}", maxPieceCells);
    if (!isConnected(cells))
        return "falls apart: its cells must join side to side";
    return std::nullopt;
}

Doubted<PieceSet> readSet(std::string_view bytes, const SetRules& overriding) {
    return UnwrappedText(bytes).readWithDoubts([&](LineReader lines, std::vector<Doubt>& doubts) {
        return SetReader(lines, doubts).read(overriding);
    });
}

Confidence confidenceInSet(std::string_view bytes) {
    constexpr int linesToJudgeBy = 300;
    try {
        const UnwrappedText text(bytes);
        int evidence = 0;
        Line above;
        for (LineReader lines = text.lines();
             !lines.atEnd() && lines.peek().number < linesToJudgeBy && evidence < 2;) {
            if (SetRules rules; !Ink().draws(lines.peek())) {
                above = lines.take();
                evidence += readSetRule(above, rules) ? 2 : 0;
                continue;
            }
            const int more = evidenceOfPiece(std::exchange(above, {}), lines);
            evidence += more;
            if (more == 0)
                break;
        }
        return evidence >= 2 ? Confidence::Certain : Confidence::None;
    } catch (const InputError&) {
        return Confidence::None;
    }
}

std::string writeCopies(const PieceKind& kind) {
    if (kind.least == kind.most)
        return std::to_string(kind.least);
    if (kind.most == anyNumber)
        return kind.least == 0 ? "*" : fmt::format("{}..", kind.least);
    return fmt::format("{}..{}", kind.least, kind.most);
}

std::string writeSet(const PieceSet& set) {
    const Motion usual = std::ranges::min(set.kinds(), {}, &PieceKind::motion).motion;
    std::string text = usual == Motion::Free ? "" : usual == Motion::OneSided ? "Flips: no\n" : "Turns: no\n";
    for (const PieceKind& kind : set.kinds()) {
        text += fmt::format("{}{} {}", text.empty() ? "" : "\n", kind.name, writeCopies(kind));
        text += kind.motion == usual ? "" : fmt::format(" {}", wordFor(kind.motion));
        text += kind.colour ? fmt::format(" #{:06x}\n", *kind.colour) : "\n";
        const Size extent = extentOf(kind.shape);
        std::vector<std::string> rows(extent.height, std::string(extent.width, '.'));
        for (const Cell cell : kind.shape)
            rows[cell.y][cell.x] = '#';
        for (const std::string& row : rows)
            text += row + '\n';
    }
    return text;
}

} // namespace triptych::tiling
