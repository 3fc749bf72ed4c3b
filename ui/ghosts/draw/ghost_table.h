#pragma once

#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/playback.h"

#include <QAbstractTableModel>

namespace triptych::ui {

/// A row for each ghost. It holds no rows of its own, so thousands cost nothing until they are seen.
class GhostTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Alone, Moves, Waits, Arrival, ColumnCount };
    /// A number to sort by.
    static constexpr int sortRole = Qt::UserRole;

    struct Facts {
        int ghostCount = 0;
        std::shared_ptr<const GhostDistances> distances;
        std::shared_ptr<const Playback> playback;
        /// The ghosts of the reason, in ascending order.
        std::vector<int> named;

        friend bool operator==(const Facts&, const Facts&) = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void present(Facts facts);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : facts_.ghostCount;
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& place, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::optional<int> numberAt(int ghost, int column) const;

    Facts facts_;
};

} // namespace triptych::ui
