#include "ui/tiling/board_layers.h"
#include "ui/tiling/why/arguer.h"
#include "ui/tiling/why/argument_layers.h"

#include <algorithm>
#include <climits>
#include <map>

namespace triptych::ui {
namespace {

/// More would only hide each other.
constexpr std::size_t mostTags = 400;
constexpr std::size_t mostBars = 5;

bool isAboutChessboard(const tiling::Fact& fact) {
    return tiling::isAnyOf<tiling::ColourSurplus, tiling::WrongNumberForColours, tiling::NoShareOut,
                           tiling::ParityOfTs, tiling::ForcedTs>(fact);
}

/// The area of every piece in play, or 0 if they differ.
int commonSizeOf(const tiling::PieceSet& set) {
    std::size_t size = 0;
    for (const tiling::PieceKind& kind : set.kinds()) {
        if (kind.isInPlay() && size > 0 && size != kind.shape.size())
            return 0;
        size = kind.isInPlay() ? kind.shape.size() : size;
    }
    return static_cast<int>(size);
}

} // namespace

Argument Arguer::area() const {
    Argument argument{tr("The area"), restsOn<tiling::WrongArea>()};
    argument.text =
        (puzzle_.isFitting()
             ? tr("Pieces do not overlap, so together they have at most the board's area.")
             : tr("A tiling covers each cell once, so its pieces have exactly the board's area."));
    if (!argument.isDecisive)
        argument.text += ' ' + tr("Here they can.");
    const auto clamped = [](long long cells) {
        return static_cast<int>(std::min<long long>(cells, INT_MAX));
    };
    const int board = puzzle_.board.freeArea();
    const int least = clamped(puzzle_.set.leastArea());
    const int most = clamped(puzzle_.set.mostArea().value_or(least));
    const int longest = std::max(board, most);
    argument.bars = {
        bar(tr("The board"), board, longest, {Theme::current().accent}),
        bar(least == puzzle_.set.mostArea() ? tr("The pieces") : tr("Pieces at least"), least, longest)};
    if (least != most)
        argument.bars.push_back(bar(tr("Pieces at most"), most, longest));
    argument.layers = {atTheEnd(withPins(laidPieces())),
                       gapsLayer(answer_.packing ? answer_.uncovered : tiling::Cells())};
    return argument;
}

Argument Arguer::regions() const {
    const auto* unfillable = std::get_if<tiling::UnfillableRegion>(&answer_.fact);
    Argument argument{tr("Sealed regions"), unfillable && unfillable->isSealed};
    std::vector<tiling::SealedRegion> listed;
    std::ranges::remove_copy_if(evidence_.regions, std::back_inserter(listed),
                                &tiling::SealedRegion::isFillable);
    const bool areFillable = listed.empty();
    std::ranges::copy_if(evidence_.regions, std::back_inserter(listed), &tiling::SealedRegion::isFillable);

    const int unit = puzzle_.set.isUnlimited() ? commonSizeOf(puzzle_.set) : 0;
    argument.text =
        tr("No piece crosses a hole or a pin, so each region is tiled by itself.") + ' ' +
        (unit > 0 ? (areFillable ? tr("Here every area is a multiple of %1.")
                                 : tr("Each red one has cells left over, since each piece covers %1."))
                        .arg(unit)
         : areFillable ? tr("Here some of the pieces add up to each region's area.")
                       : tr("No choice of the pieces adds up to the area of a red one."));
    std::array<std::vector<Cell>, 2> cellsBySoundness;
    std::vector<Tag> tags;
    for (const tiling::SealedRegion& region : listed) {
        const auto area = static_cast<int>(region.cells.size());
        const auto ink = region.isFillable ? &Theme::success : &Theme::danger;
        std::ranges::copy(region.cells, std::back_inserter(cellsBySoundness[region.isFillable]));
        if (tags.size() < mostTags)
            tags.push_back({middleOf(region.cells), QString::number(area), ink});
        if (argument.bars.size() == mostBars)
            continue;
        BarList::Bar& added = argument.bars.emplace_back(
            bar(tr("At (%1,%2)").arg(region.cells[0].x).arg(region.cells[0].y), area,
                static_cast<int>(evidence_.regions.back().cells.size()), {Theme::current().*ink}));
        if (unit > 0)
            added.value = QString("%1×%2").arg(unit).arg(area / unit) +
                          (area % unit == 0 ? QString() : QString(" + %1").arg(area % unit));
    }
    argument.layers = {withPins(), blameLayer(size_, cellsBySoundness[1], &Theme::success),
                       blameLayer(size_, cellsBySoundness[0]), tagsLayer(tags)};
    argument.legend = {Legend::swatch(tr("pieces add up to it"), &Theme::success),
                       Legend::swatch(tr("none do"), &Theme::danger)};
    return argument;
}

/// How many kinds cover how many more cells of one colour.
QString Arguer::surplusesOfKinds() const {
    std::map<int, int> kindsWith;
    for (const tiling::PieceKind& kind : puzzle_.set.kinds())
        ++kindsWith[std::abs(tiling::surplusOf(kind.shape))];
    if (kindsWith.rbegin()->first == 0)
        return tr("Wherever it lies, each piece covers as many dark cells as light.");
    QStringList parts;
    for (const auto& [surplus, kinds] : kindsWith)
        parts << (kinds == 1 ? tr("%1 for one kind").arg(surplus)
                             : tr("%1 for %2 kinds").arg(surplus).arg(kinds));
    return tr("Wherever it lies, a piece covers the same surplus of one colour or the other: %1.")
        .arg(parts.join(", "));
}

Argument Arguer::chessboard() const {
    Argument argument{tr("The chessboard"), isAboutChessboard(answer_.fact)};
    int dark = 0;
    int light = 0;
    std::vector<Tag> tags;
    for (const tiling::SealedRegion& region : evidence_.regions) {
        dark += region.black;
        light += region.white;
        if (evidence_.regions.size() > 1 && (region.black != region.white || restsOn<tiling::NoShareOut>()) &&
            tags.size() < mostTags)
            tags.push_back({middleOf(region.cells), QString("%1 : %2").arg(region.black).arg(region.white),
                            &Theme::accent});
    }
    argument.bars = {bar(tr("Dark cells"), dark, std::max(dark, light), {QColor(0x4B4580)}),
                     bar(tr("Light cells"), light, std::max(dark, light), {QColor(0xC9C4E8)})};
    argument.layers = {colouringLayer(puzzle_.board, isDarkChequer)};
    if (puzzle_.set.isTheSeven()) {
        addTs(argument, dark, light);
    } else {
        argument.text = surplusesOfKinds() + ' ' +
                        tr("The surpluses of a tiling add up to the board's, and to each region's.");
        argument.layers.push_back(withPins());
    }
    if (restsOn<tiling::ColourSurplus>())
        argument.layers.push_back(blameLayer(size_, answer_.reason.cells));
    argument.layers.push_back(tagsLayer(tags));
    argument.legend = {
        Legend::swatch(tr("dark cells"), [](const Theme& theme) { return chequerColour(theme, true); })};
    if (!tags.empty())
        argument.legend.push_back(Legend::swatch(tr("a region's dark : light"), &Theme::accent));
    return argument;
}

/// Says how many Ts the colours force, and lays those of the best tiling one by one.
void Arguer::addTs(Argument& chessboard, int dark, int light) const {
    const int t = *puzzle_.set.find("T");
    int forced = 0;
    for (const tiling::SealedRegion& region : evidence_.regions)
        forced += std::abs(region.black - region.white) / 2;
    QStringList text{tr(
        "A T covers three cells of one colour and one of the other. Every other piece covers two of each.")};
    if (std::ranges::any_of(evidence_.regions,
                            [](const auto& region) { return region.cells.size() % 4 != 0; })) {
        text << tr("That says more once every region's area is a multiple of 4.");
    } else {
        chessboard.bars.push_back(bar(tr("Ts forced"), forced, std::max(dark, light), {looks_.colourOf(t)}));
        text << (forced == 0 ? tr("The colours balance, so Ts come in pairs.")
                             : tr("Each region's surplus takes one T for every two cells: %L1 in all, and "
                                  "any more come in pairs.")
                                   .arg(forced));
        if (puzzle_.set.countsOf(puzzle_.pins)[t] > 0)
            text << tr("Pinned Ts come on top.");
    }
    chessboard.text = text.join(' ');

    tiling::Pieces laid = answer_.packing ? tiling::Pieces() : laidPieces();
    std::erase_if(laid, [t](const tiling::Piece& piece) { return piece.kind != t; });
    for (const tiling::Piece& piece : laid) {
        chessboard.steps << tr("Left to cover: %L1 dark and %L2 light.").arg(dark).arg(light);
        for (const Cell cell : piece.cells)
            --(isDarkChequer(cell) ? dark : light);
    }
    if (!laid.empty())
        chessboard.steps
            << tr("With all Ts of the best tiling, %L1 dark and %L2 light are left for the others.")
                   .arg(dark)
                   .arg(light);
    chessboard.layers.insert(chessboard.layers.end(), {withPins(laid), chequerDotsLayer(laid)});
}

Argument Arguer::fewest() const {
    const tiling::Fact& fact = answer_.fewestFact;
    const int higher = answer_.bestPossibleFewest + 1;
    const int needed =
        higher * static_cast<int>(std::ranges::count_if(puzzle_.set.kinds(), &tiling::PieceKind::isInPlay));
    const auto pieces = static_cast<int>(answer_.pieces.size());
    const int longest = std::max(pieces, needed);
    Argument argument{tr("Why not %L1 of each?").arg(higher),
                      !isAboutChessboard(answer_.fact) && !proofOf(answer_.fact)};
    argument.bars = {bar(tr("Pieces that fit"), pieces, longest, {Theme::current().accent}),
                     bar(tr("%L1 of each").arg(higher), needed, longest)};
    argument.text =
        needed > pieces ? tr("That would take %L1 pieces, and the board holds %L2.").arg(needed).arg(pieces)
        : proofOf(fact) ? tr("The board holds enough pieces for that.") + ' ' + howItWasProved(*proofOf(fact))
                        : tr("That would take %L1 of the board's pieces.").arg(needed) + ' ' + wordsOf(fact);
    std::optional<int> blamed = isAboutChessboard(fact) ? puzzle_.set.find("T") : std::nullopt;
    const auto blame = [&](int kind, const QString& label, int count) {
        blamed = kind;
        argument.bars.push_back(bar(label.arg(looks_.nameOf(kind)), count, longest, {looks_.colourOf(kind)}));
    };
    if (const auto* scarce = std::get_if<tiling::ScarceKind>(&fact))
        blame(scarce->kind, tr("%1s at most"), scarce->most);
    else if (const auto* forced = std::get_if<tiling::ForcedKind>(&fact))
        blame(forced->kind, tr("%1s at least"), forced->least);
    else if (const auto* ts = std::get_if<tiling::ForcedTs>(&fact))
        blame(*blamed, tr("%1s at least"), ts->least);
    argument.layers = {atTheEnd(withPins(laidPieces(), blamed))};
    if (blamed)
        argument.legend = {
            Legend::swatch(tr("the kind that sets the limit"),
                           [colour = looks_.colourOf(*blamed)](const Theme&) { return colour; })};
    return argument;
}

} // namespace triptych::ui
