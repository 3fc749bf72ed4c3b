#pragma once

#include "ui/tiling/looks.h"
#include "ui/tiling/why/argument.h"

namespace triptych::ui {

/// Makes the arguments about one answer.
class Arguer {
public:
    Arguer(const tiling::Puzzle& puzzle, const tiling::Result& answer, const Evidence& evidence)
        : puzzle_(puzzle), answer_(answer), evidence_(evidence), looks_(puzzle.set),
          size_(puzzle.board.size()) {}

    std::vector<Argument> all() const;

private:
    // counting_arguments.cpp
    Argument area() const;
    Argument regions() const;
    Argument chessboard() const;
    void addTs(Argument& chessboard, int dark, int light) const;
    QString surplusesOfKinds() const;
    Argument fewest() const;

    // search_arguments.cpp
    Argument byCases() const;
    Argument imbalances() const;
    Argument solversReason() const;
    static std::optional<tiling::Proof> proofOf(const tiling::Fact& fact);
    static QString howItWasProved(tiling::Proof proof);

    template <typename... Facts>
    bool restsOn() const {
        return tiling::isAnyOf<Facts...>(answer_.fact);
    }
    QString wordsOf(const tiling::Fact& fact) const {
        return QString::fromStdString(reasonFor(fact, puzzle_.set).text);
    }
    /// A layer of the pins, and one more of `laid` at each step.
    Layer withPins(const tiling::Pieces& laid = {}, std::optional<int> pickedOut = {}) const;
    /// Those of the answer.
    tiling::Pieces laidPieces() const;
    static BarList::Bar bar(const QString& label, int value, int longest, QList<QColor> colours = {});

    const tiling::Puzzle& puzzle_;
    const tiling::Result& answer_;
    const Evidence& evidence_;
    Looks looks_;
    Size size_;
};

} // namespace triptych::ui
