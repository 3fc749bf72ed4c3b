#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/widgets/document.h"

#include <optional>

namespace triptych::ui {

/// The houses, and which house and which ghost the user is looking at. Undo and redo turn to the house that
/// they change.
class HouseDocument : public Document<ghosts::SavedHouses> {
    Q_OBJECT

public:
    HouseDocument();

    int count() const { return static_cast<int>(state().houses.size()); }
    int index() const { return index_; }
    const ghosts::SavedHouse& entry() const { return state().houses[index_]; }
    const ghosts::House& house() const { return *entry().house; }
    void turnTo(int index);

    std::optional<int> selected() const { return selected_; }
    void select(std::optional<int> ghost);

    // Each makes one undo step and returns nothing, or changes nothing and returns why not.
    /// `change` returns the index to turn to.
    QString editList(const QString& name, const std::function<int(ghosts::SavedHouses&)>& change);
    QString editEntry(const QString& name, const std::function<void(ghosts::SavedHouse&)>& change);

    /// Makes this the current house, as a part of the stroke in progress.
    void draw(const QString& name, ghosts::SharedHouse drawn);
    const ghosts::SharedHouse& houseBeforeStroke() const { return stateBeforeStroke().houses[index_].house; }

    /// A sentence if these houses, once saved, could not be opened again.
    static QString whyTooLarge(const ghosts::SavedHouses& saved);

signals:
    /// The houses or index() changed. Unlike changed(), it comes when index() is valid again.
    void updated();
    void selectionChanged();

private:
    void followChange();

    std::shared_ptr<const ghosts::SavedHouses> previous_;
    int index_ = 0;
    std::optional<int> indexAfterEdit_;
    std::optional<int> selected_;
};

} // namespace triptych::ui
