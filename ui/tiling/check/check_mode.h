#pragma once

#include "core/tiling/marking.h"
#include "ui/frame/check_mode.h"
#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

class DistributionChart;
class ScoreBox;

/// Marking somebody's grids of letters.
class BoardCheckMode : public CheckMode {
    Q_OBJECT

public:
    BoardCheckMode(TabFrame& tab, TilingDocument& document, Tiler& tiler);

    bool isOffered() const override;
    void showAllBoards() { showPage(listPage_); }
    std::vector<TextExport> textExports() const;

private:
    /// All of a board that its inspection depends on.
    struct Answered {
        SharedBoard board;

        friend bool operator==(const Answered& a, const Answered& b) {
            return &*a.board == &*b.board ||
                   (a.board->answer == b.board->answer && a.board->puzzle == b.board->puzzle);
        }
    };

    void refresh() override;
    void run() override;
    void enter() override;
    void closeAnswer() override;
    void showFault(int index) override;

    /// Nothing for a board without an answer, or while it is being inspected.
    std::optional<tiling::Marking> markingOf(int index) const;
    void showBoards(const std::optional<tiling::Marking>& marking);
    void showVerdict(const std::optional<tiling::Marking>& marking);
    void showAllMarks();
    /// The board that Next Fault leads to when the current one is right.
    std::optional<int> nextWrongBoard() const;

    TilingDocument& document_;
    Tiler& tiler_;
    Derived<Answered, tiling::Inspection> inspections_;
    DistributionChart* chart_;
    QWidget* listPage_;
    FindingList* boards_;
    ScoreBox* score_;
    std::vector<int> wrongBoards_;
    /// A long list's marks come hundreds a second.
    QTimer marksDue_;
};

} // namespace triptych::ui
