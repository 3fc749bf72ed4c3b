#pragma once

#include "ui/shell/recovery_folder.h"
#include "ui/shell/workspace.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <set>

namespace triptych::ui {

/// Keeps a copy of each tab's unsaved work, at most two seconds old.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const Workspace& workspace);

    /// Brings the copies up to date and waits. False if one could not be written.
    bool flush();
    /// For a window that closes properly.
    void discard();

signals:
    /// Not sent again until a copy has been written.
    void failed(const QString& message);

private:
    void noteChange(Tab* tab);
    void writeChanges();
    void enqueue(std::function<void()> write);

    const Workspace& workspace_;
    RecoveryFolder folder_{RecoveryFolder::newPath()};
    std::set<Tab*> changed_;
    std::atomic<bool> hasFailed_ = false;
    QTimer timer_;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace triptych::ui
