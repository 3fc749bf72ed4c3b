#pragma once

#include "ui/tree/why/story_layers.h"
#include "ui/widgets/result_banner.h"

namespace triptych::ui {

/// The steps of a season in words.
class StoryTexts {
public:
    /// What happens in a step.
    static Verdict verdictAt(const Telling& telling, int step);
    /// The rule by which it happens.
    static QString ruleAt(const Telling& telling, int step);
    /// A word or two for the canvas.
    static QString tagOf(const tree::Deed& deed);
    /// The offshoot that the step's deed grows, or those that it feeds.
    static std::vector<Cell> receiversAt(const Telling& telling, int step);
};

} // namespace triptych::ui
