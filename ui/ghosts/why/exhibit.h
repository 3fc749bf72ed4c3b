#pragma once

#include "ui/widgets/legend.h"
#include "ui/widgets/result_banner.h"
#include "ui/widgets/scene.h"
#include "ui/widgets/scrubber.h"

namespace triptych::ui {

/// What one page of Why puts on the stage.
struct Exhibit {
    Verdict verdict;
    /// Null while there is nothing to show but the house.
    std::shared_ptr<const Scene> scene;
    std::vector<Legend::Item> legend;
    /// The timeline plays from the start whenever this is another.
    std::shared_ptr<const void> subject;
    int steps = 0;
    std::vector<TimelineMark> marks;
    /// If given, a new subject waits there and does not play.
    std::optional<int> firstStep;

    /// In place of a value that is being worked out, or was stopped.
    static Exhibit pending(bool isBusy) {
        if (isBusy)
            return {{Tone::Working, tr("Working it out…"), "…"}};
        return {{Tone::Warning, tr("Stopped"), "…", tr("Go On takes it up again.")}};
    }
};

} // namespace triptych::ui
