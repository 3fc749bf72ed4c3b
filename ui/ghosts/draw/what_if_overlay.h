#pragma once

#include "core/ghosts/insight/mend.h"
#include "core/ghosts/insight/what_if.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/cast.h"
#include "ui/ghosts/house_solver.h"
#include "ui/widgets/legend.h"

class QAction;

namespace triptych::ui {

/// What toggling each cell of the current house would do, and the edits that come of it: Make Harder, Make
/// Easier and Mend.
class WhatIfOverlay : public QObject {
    Q_OBJECT

public:
    /// What the canvas shows of it.
    struct Look {
        /// Null if the overlay is off, or knows nothing yet.
        std::shared_ptr<const ghosts::WhatIf> whatIf;
        /// The best plan with the hovered cell toggled, if that is known.
        std::shared_ptr<const Playback> preview;
        std::vector<Legend::Item> legend;
    };

    WhatIfOverlay(HouseDocument& document, const HouseSolver& solver);

    QAction* toggleAction() const { return isOn_; }
    QAction* mendAction() const { return mend_; }
    /// Make Harder and Make Easier.
    QList<QAction*> aimActions() const { return {harder_, easier_}; }
    std::vector<DerivedBase*> values() { return {&explored_, &preview_, &mending_}; }

    Look look(std::optional<Cell> hovered);
    /// What an edit is waiting for; empty if none is.
    QString errand() const;
    void stop();
    /// Tries again, if the overlay is on and was cut short.
    void resume();
    void release();

signals:
    void changed();
    void informed(const QString& message);
    void complained(const QString& message);

private:
    /// A house, with its answer if that happens to be known already.
    struct Subject {
        ghosts::SharedHouse house;
        std::shared_ptr<const ghosts::Solution> known;

        bool operator==(const Subject& other) const { return house == other.house; }
    };
    struct SoFar {
        ghosts::WhatIf whatIf;
        double done = 0;
    };
    using Explored = Derived<Subject, ghosts::WhatIf, SoFar>;

    static ghosts::WhatIf explore(const Subject& subject, const Explored::Task& task);
    void wishFor(ghosts::Aim aim);
    void grantWish();
    void applyMending();
    void toggleCells(const QString& name, const std::vector<Cell>& cells);
    std::shared_ptr<const Playback> previewOf(std::optional<Cell> hovered, const ghosts::WhatIf* whatIf);

    HouseDocument& document_;
    const HouseSolver& solver_;
    Explored explored_;
    Derived<std::pair<ghosts::SharedHouse, Cell>, std::shared_ptr<const Playback>> preview_;
    Derived<ghosts::SharedHouse, ghosts::Mending> mending_;
    /// Asked for, and waiting for all cells to be known.
    std::optional<ghosts::Aim> wish_;
    QAction* isOn_;
    QAction* harder_;
    QAction* easier_;
    QAction* mend_;
};

} // namespace triptych::ui
