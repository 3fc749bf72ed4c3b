#include "app/gui/all_tabs.h"

#include "ui/tree/tree_tab.h"

namespace triptych::ui {

std::vector<Tab*> makeAllTabs() {
    return {new TreeTab};
}

} // namespace triptych::ui
