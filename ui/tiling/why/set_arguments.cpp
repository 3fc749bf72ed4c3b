#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/why/argument_layers.h"
#include "ui/tiling/why/argument_parts.h"

#include <QCoreApplication>

#include <map>

namespace triptych::ui {
namespace {

class SetArguer {
    Q_DECLARE_TR_FUNCTIONS(SetArguer)

public:
    SetArguer(const tiling::SeededPuzzle& board, const tiling::Answer& answer, const Evidence& evidence)
        : puzzle_(rulesOf(board)), looks_(board), answer_(answer), evidence_(evidence),
          size_(puzzle_.board.size()) {}

    std::vector<Argument> all() const {
        std::vector<Argument> list{area(), regions(), chessboard()};
        if (std::ranges::none_of(list, &Argument::isDecisive) && answer_.status != Status::Unknown)
            list.push_back(solversReason());
        return list;
    }

private:
    template <typename Fact>
    bool restsOn() const {
        return std::holds_alternative<Fact>(answer_.setFact);
    }
    QString reason() const { return QString::fromStdString(answer_.reason.text); }
    Layer pinsLayer() const { return piecesLayer(size_, looks_, puzzle_.pins, {}); }
    Layer answerLayer() const {
        return atTheEnd(piecesLayer(size_, looks_, puzzle_.pins, piecesBesidePins(puzzle_, answer_.tiles)));
    }

    Argument area() const {
        Argument argument{tr("The area"), restsOn<tiling::sets::AreaMismatch>()};
        argument.text = tr("A tiling covers each cell once, so its pieces have exactly the board's area.") +
                        ' ' + (argument.isDecisive ? reason() : tr("Here they can."));
        const int board = puzzle_.board.freeArea();
        const auto clamped = [](long long cells) {
            return static_cast<int>(std::min<long long>(cells, INT_MAX));
        };
        const int least = clamped(puzzle_.set.leastArea());
        const int most = clamped(puzzle_.set.mostArea());
        const bool isEndless = most >= tiling::sets::anyNumber;
        const int longest = std::max({board, least, isEndless ? 0 : most});
        argument.bars = {figureBar(tr("The board"), board, longest, {Theme::current().accent}),
                         figureBar(least == most ? tr("The pieces") : tr("Pieces at least"), least, longest)};
        if (least != most && !isEndless)
            argument.bars.push_back(figureBar(tr("Pieces at most"), most, longest));
        argument.layers = {answerLayer(),
                           gapsLayer(answer_.packing ? answer_.packing->uncovered : tiling::Cells())};
        return argument;
    }

    Argument regions() const {
        Argument argument{tr("Sealed regions"), restsOn<tiling::sets::UnfillableRegion>()};
        const auto isUnfillable = [&](const tiling::SealedRegion& region) {
            return !evidence_.fillableAreas[region.cells.size()];
        };
        argument.text = tr("No piece crosses a hole or a pin, so each region is tiled by itself.") + ' ' +
                        (std::ranges::none_of(evidence_.regions, isUnfillable)
                             ? tr("Here some of the pieces add up to each region's area.")
                             : tr("No choice of the pieces adds up to the area of a red one."));
        argument.layers = regionLayers(pinsLayer(), size_, evidence_.regions, isUnfillable);
        argument.legend = {Legend::swatch(tr("pieces add up to it"), &Theme::success),
                           Legend::swatch(tr("none do"), &Theme::danger)};
        return argument;
    }

    /// How many kinds cover how many more cells of one colour.
    QString surplusesOfKinds() const {
        std::map<int, int> kindsWith;
        for (const tiling::sets::PieceKind& kind : puzzle_.set.kinds)
            ++kindsWith[static_cast<int>(
                std::abs(2 * std::ranges::count_if(kind.shape, isDarkChequer) - std::ssize(kind.shape)))];
        if (kindsWith.rbegin()->first == 0)
            return tr("Wherever it lies, each piece covers as many dark cells as light.");
        QStringList parts;
        for (const auto& [surplus, kinds] : kindsWith)
            parts << (kinds == 1 ? tr("%1 for one kind").arg(surplus)
                                 : tr("%1 for %2 kinds").arg(surplus).arg(kinds));
        return tr("Wherever it lies, a piece covers the same surplus of one colour or the other: %1.")
            .arg(parts.join(", "));
    }

    Argument chessboard() const {
        Argument argument{tr("The chessboard"), restsOn<tiling::sets::ColourMismatch>()};
        const auto [dark, light] = chequersOf(evidence_.regions);
        argument.text =
            surplusesOfKinds() + ' ' +
            (argument.isDecisive ? reason() : tr("The surpluses of a tiling add up to the board's."));
        argument.bars = chequerBars(dark, light);
        argument.layers = {colouringLayer(puzzle_.board, isDarkChequer), pinsLayer()};
        if (argument.isDecisive)
            argument.layers.push_back(blameLayer(size_, answer_.reason.cells));
        argument.legend = {darkChequerLegend()};
        return argument;
    }

    Argument solversReason() const {
        if (answer_.status == Status::Optimal)
            return {tr("A tiling"),
                    true,
                    tr("Nothing is balanced with a piece set, so any tiling within the counts is as good as "
                       "can be."),
                    {},
                    {answerLayer()}};
        const QString title = restsOn<tiling::sets::HomelessKind>() ? tr("A piece that fits nowhere")
                              : restsOn<tiling::UnreachableCell>()  ? tr("A cell that cannot be covered")
                                                                    : tr("The solver's reason");
        return {title,
                true,
                restsOn<tiling::sets::Exhausted>()
                    ? tr("Only a complete search proves it: no short argument was found.")
                    : reason(),
                {},
                {pinsLayer(), blameLayer(size_, answer_.reason.cells)}};
    }

    tiling::sets::SetPuzzle puzzle_;
    Looks looks_;
    const tiling::Answer& answer_;
    const Evidence& evidence_;
    Size size_;
};

} // namespace

std::vector<Argument> argumentsWithSet(const tiling::SeededPuzzle& board, const tiling::Answer& answer,
                                       const Evidence& evidence) {
    return SetArguer(board, answer, evidence).all();
}

} // namespace triptych::ui
