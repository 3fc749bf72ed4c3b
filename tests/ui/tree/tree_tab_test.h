#pragma once

#include "tests/ui/support/workbench_test.h"
#include "ui/tree/tree_tab.h"

namespace triptych::ui {

/// It opens the favourite tree, which is of the default species.
class TreeTabTest : public WorkbenchTest {
protected:
    TreeTabTest() : WorkbenchTest([] { return std::vector<Tab*>{new TreeTab}; }) {
        window().opener().openExample(frame(), frame().info().examples[1]);
        settle();
    }

    const tree::SavedTree& saved() const { return dynamic_cast<TreeTab&>(frame()).document().state(); }
    std::string expected(int season) const {
        return tree::grow(saved().recipe, season).tree.snapshot(season);
    }

    void showSapling(int season) {
        fillIn("Seed", "550");
        settle();
        fillIn("Season", QString::number(season));
        frame().setFocus();
    }
};

} // namespace triptych::ui
