#pragma once

#include "tests/ui/support/workbench_test.h"
#include "ui/tiling/tiling_tab.h"

namespace triptych::ui {

class TilingTabTest : public WorkbenchTest {
protected:
    TilingTabTest() : WorkbenchTest([] { return std::vector<Tab*>{new TilingTab}; }) {}

    TilingDocument& document() const { return dynamic_cast<TilingTab&>(frame()).document(); }
    const tiling::Puzzle& puzzle() const { return document().currentPuzzle().puzzle; }
    /// What the window should show.
    tiling::Cover solved() const {
        const tiling::SeededPuzzle& board = document().currentPuzzle();
        return tiling::cover(board.puzzle, {}, {}, board.seed, board.precedent);
    }
    [[nodiscard]] bool comesToShow(const std::string& words) const {
        return waitFor([&] { return visibleText().find(words) != std::string::npos; });
    }

    void startBlank() {
        press(QKeySequence::New);
        settle();
    }
    void startWith(const std::string& grid) {
        startBlank();
        paste(grid);
    }
};

} // namespace triptych::ui
