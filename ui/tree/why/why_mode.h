#pragma once

#include "ui/frame/mode.h"
#include "ui/tree/nursery.h"
#include "ui/tree/why/story_layers.h"

class QLabel;
class QSpinBox;

namespace triptych::ui {

class PatternPicture;

/// Stepping through one season, rule by rule, as the growth code went through it.
class TreeWhyMode : public Mode {
    Q_OBJECT

public:
    /// It opens on the season that `seasonInView` gives.
    TreeWhyMode(TabFrame& tab, Nursery& nursery, std::function<int()> seasonInView);

    int season() const { return shown_ ? shown_->story.season : season_; }

private:
    void refresh() override;
    void run() override;
    void enter() override;
    void leave() override;

    QWidget* buildPage();
    void showStep();
    void goToTurnOf(Cell place);

    Nursery& nursery_;
    std::function<int()> seasonInView_;
    Derived<std::pair<Specimen, int>, std::optional<Telling>> tellings_;
    std::shared_ptr<const Telling> shown_;
    /// The one asked for, which the tree may not have reached yet.
    int season_ = 1;
    QSpinBox* seasonBox_;
    QLabel* rule_;
    QWidget* patternsSection_;
    PatternPicture* patterns_;
};

} // namespace triptych::ui
