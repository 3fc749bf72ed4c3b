#pragma once

#include "core/ghosts/opened_plan.h"
#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/playback.h"

#include <QAbstractTableModel>

namespace triptych::ui {

/// A row for each agent of an opened plan, beside another plan.
class AgentTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Arrival, Delay, OtherArrival, Apart, ColumnCount };
    /// A number to sort by.
    static constexpr int sortRole = Qt::UserRole;

    /// Each may be null. Without a playback there are no rows.
    struct Facts {
        std::optional<ghosts::SharedHouse> house;
        std::shared_ptr<const ghosts::PlanTerms> terms;
        std::shared_ptr<const Playback> playback;
        std::shared_ptr<const GhostDistances> alone;
        std::shared_ptr<const Playback> other;
        std::shared_ptr<const std::vector<int>> apart;

        friend bool operator==(const Facts&, const Facts&) = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void present(Facts facts);
    const Facts& facts() const { return facts_; }
    std::string asCsv() const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& place, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Nothing unless its path ends on its goal.
    std::optional<int> arrivalIn(const Playback& played, int ghost) const;
    std::optional<int> numberAt(int ghost, int column) const;

    Facts facts_;
};

} // namespace triptych::ui
