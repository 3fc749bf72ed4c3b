#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/frame/list_document.h"

#include <optional>

namespace triptych::ui {

using HouseList = ListDocument<ghosts::SavedHouses, ghosts::SavedHouse, &ghosts::SavedHouses::houses>;

/// The houses, and which ghost of the current one is selected.
class HouseDocument : public HouseList {
    Q_OBJECT

public:
    HouseDocument();

    const ghosts::House& house() const { return *currentPuzzle().house; }

    /// Whether the current house has ghosts, and walls that are known.
    bool canBeSolved() const { return !house().ghosts.empty() && currentPuzzle().awaitedMap.empty(); }
    /// Whether the list is only the house that New makes, which added ones take the place of.
    bool isBlank() const;
    bool asksForSum() const { return state().objective == ghosts::Objective::Sum; }
    /// The sum of costs is for those who ask for it, or who have more ghosts than a contest has.
    bool speaksOfSums() const {
        return asksForSum() || currentPuzzle().ghostsInAll() > ghosts::maxContestGhosts;
    }

    /// `House 2`, or `House 2 (The Niche)`.
    QString titleOf(int index) const;

    std::optional<int> selected() const { return selected_; }
    void select(std::optional<int> ghost);

    // Each makes one undo step and returns nothing, or changes nothing and returns why not.
    /// `change` returns the index to show.
    QString editList(const QString& name, const std::function<int(ghosts::SavedHouses&)>& change);
    QString editCurrent(const QString& name, const PuzzleChange& change);

    /// Makes this the current house, as a part of the stroke in progress.
    void draw(const QString& name, const ghosts::SharedHouse& drawn);
    const ghosts::SharedHouse& houseBeforeStroke() const {
        return stateBeforeStroke().houses[currentIndex()].house;
    }

    /// A sentence if these houses, once saved, could not be opened again.
    static QString whyTooLarge(const ghosts::SavedHouses& saved);

signals:
    /// Not sent when a change of the document ends the selection.
    void selectionChanged();
    /// A stroke has cost spare ghosts or an opened plan, which the user could not see go.
    void dropped(const QString& notice);

private:
    void adjust() override;
    QString lossOfStroke() const;

    std::optional<int> selected_;
    QString loss_;
    /// The index of the house and its number of ghosts. When either changes, ghosts have new numbers.
    std::pair<int, int> cast_;
};

} // namespace triptych::ui
