#pragma once

#include "app/gui/all_tabs.h"
#include "tests/ui/support/workbench_test.h"
#include "ui/tiling/tiling_tab.h"

namespace triptych::ui {

/// The whole workbench, on an empty board: the simplest thing to draw on.
class ShellTest : public WorkbenchTest {
protected:
    ShellTest() : WorkbenchTest(makeAllTabs) {
        showPage("Tetris Tangram");
        press(QKeySequence::New);
        settle();
    }

    static TilingDocument& boardsOf(const MainWindow& owner) {
        return dynamic_cast<TilingTab&>(*owner.workspace().tabOfKind("tiling")).document();
    }
    TilingDocument& boards() const { return boardsOf(window()); }
    std::vector<Cell> holes() const { return boards().currentPuzzle()->puzzle.board.holes(); }
    static std::vector<Cell> holesIn(const std::string& path) {
        return tiling::readSavedBoards(test::contentsOf(path)).boards.front().puzzle.board.holes();
    }
    QString currentKind() const { return frame().info().kind; }
};

} // namespace triptych::ui
