#pragma once

#include "core/tiling/count.h"
#include "ui/frame/mode.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

class SetPage;
class TilingPage;

/// Painting boards, tiling them, and counting their tilings.
class BoardDrawMode : public Mode {
    Q_OBJECT

public:
    BoardDrawMode(TabFrame& tab, TilingDocument& document, Tiler& tiler);

    void showSetPage();

private:
    /// A board, and the tilings of it that Another must not bring again.
    using Seen = std::pair<tiling::SeededPuzzle, std::vector<tiling::Tiling>>;

    void refresh() override;
    void run() override;
    void stop() override;
    void leave() override;

    void buildTools();
    void buildPages();
    void findAnother();
    void takeAnother();
    QString whyNoOther() const;
    void refreshTimeline(bool isWorking);
    void pickOutBar();
    std::optional<tiling::Piece> pieceAt(Cell place) const;

    TilingDocument& document_;
    Tiler& tiler_;
    Derived<Seen, tiling::Result> other_;
    Derived<tiling::Puzzle, tiling::TilingCount, double> count_;
    Seen seen_;
    int quarterTurns_ = 0;
    /// The result that the timeline was set up for, and its pieces in their order there.
    std::shared_ptr<const tiling::Result> shown_;
    std::vector<tiling::Piece> laid_;
    /// The board for which Solve was pressed, until its answer comes.
    std::optional<tiling::SeededPuzzle> playWhenSolved_;
    QAction* anotherAction_;
    QAction* countAction_;
    TilingPage* tilingPage_;
    SetPage* setPage_;
};

} // namespace triptych::ui
