#pragma once

#include "core/ghosts/claim_marking.h"
#include "ui/frame/check_mode.h"
#include "ui/frame/tab.h"
#include "ui/ghosts/house_solver.h"

class QLabel;
class QPushButton;

namespace triptych::ui {

/// Marking the numbers that somebody's program printed for the houses.
class ClaimsCheckMode : public CheckMode {
    Q_OBJECT

public:
    ClaimsCheckMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver);

    bool isOffered() const override;
    std::vector<TextExport> textExports() const;
    /// Brings the first wrong house into view as soon as it is known, unless the user picks a fault first.
    void seekFirstFault();

signals:
    /// The user wants to see why the current house cannot be done in so many steps.
    void proofRequested(int deadline);

private:
    using Claimed = std::pair<ghosts::SharedHouse, std::optional<ghosts::Claim>>;
    using Explanations = std::vector<ghosts::Explanation>;

    void refresh() override;
    void enter() override;
    void leave() override;
    void closeAnswer() override;
    void showFault(int index) override;

    /// Nothing for a house without a claim, or until it is solved.
    std::optional<ghosts::ClaimMarking> markingOf(int index) const;
    void markAll();
    void showHouse(const std::optional<ghosts::ClaimMarking>& marking);
    void showVerdict(const std::optional<ghosts::ClaimMarking>& marking);

    HouseDocument& document_;
    HouseSolver& solver_;
    Derived<Claimed, Explanations> explanations_;
    /// Of the houses that are marked so far, with their indices, and those of the wrong ones.
    std::vector<ghosts::ClaimMarking> markings_;
    std::vector<int> marked_;
    std::vector<int> wrong_;
    std::vector<ghosts::Mistake> culprits_;
    /// What the timeline was last started for.
    std::pair<std::shared_ptr<const void>, std::shared_ptr<const void>> played_;
    bool seeksFirstFault_ = false;
    QLabel* culprit_;
    QPushButton* why_;
};

} // namespace triptych::ui
