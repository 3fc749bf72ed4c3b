#include "app/gui/all_tabs.h"

#include "ui/tiling/tiling_tab.h"
#include "ui/tree/tree_tab.h"

namespace triptych::ui {

std::vector<Tab*> makeAllTabs() {
    return {new TilingTab, new TreeTab};
}

} // namespace triptych::ui
