#pragma once

#include "core/tiling/reading.h"
#include "tests/ui/support/workbench_test.h"
#include "ui/tiling/tiling_tab.h"

namespace triptych::ui {

class TilingTabTest : public WorkbenchTest {
protected:
    TilingTabTest() : WorkbenchTest([] { return std::vector<Tab*>{new TilingTab}; }) {}

    TilingDocument& document() const { return dynamic_cast<TilingTab&>(frame()).document(); }
    const tiling::Puzzle& puzzle() const { return document().puzzle(); }
    /// What the window should show.
    tiling::Result solved() const {
        const tiling::SavedBoard& board = document().board();
        return tiling::solve(board.puzzle, {}, {board.seed, true, board.precedent});
    }
    /// One of the seven.
    static int kind(std::string_view name) { return tiling::PieceSet().find(name).value(); }
    static tiling::PieceSet anyNumberOf(std::string_view names) {
        return tiling::PieceSet().withAnyNumberOf(tiling::readPieceList(names).value);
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
