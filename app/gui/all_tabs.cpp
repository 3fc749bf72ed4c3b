#include "app/gui/all_tabs.h"

#include "ui/ghosts/ghosts_tab.h"
#include "ui/tiling/tiling_tab.h"
#include "ui/tree/tree_tab.h"

namespace triptych::ui {

std::vector<Tab*> makeAllTabs() {
    return {new GhostsTab, new TilingTab, new TreeTab};
}

} // namespace triptych::ui
