#pragma once

#include "core/tree/saved_tree.h"
#include "ui/frame/tab.h"
#include "ui/tree/nursery.h"
#include "ui/widgets/result_banner.h"

namespace triptych::ui {

/// What the tree tab says and exports.
class TreeTexts {
public:
    static TabInfo tabInfo();
    static QString snapshotsTitle() { return tr("Snapshots"); }
    static QString separateSnapshotsTitle() { return tr("Snapshots, a File Each"); }

    static QString speciesTitle() { return tr("Species"); }
    static QString amountOf(double food);

    static Verdict verdict(const Nursery& nursery, int season);
    static std::vector<TextExport> exports(const tree::SavedTree& saved, const Nursery& nursery, int season);
};

} // namespace triptych::ui
