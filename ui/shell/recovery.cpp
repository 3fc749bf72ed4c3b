#include "ui/shell/recovery.h"

#include "ui/frame/document.h"
#include "ui/shell/files.h"

#include <QtConcurrentRun>

#include <tuple>

namespace triptych::ui {

Recovery::Recovery(const Workspace& workspace) : workspace_(workspace) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(1500);
    connect(&timer_, &QTimer::timeout, this, &Recovery::writeChanges);
    for (Tab* tab : workspace.tabs())
        connect(&tab->document(), &DocumentBase::statusChanged, this, [this, tab] { noteChange(tab); });
}

void Recovery::noteChange(Tab* tab) {
    changed_.insert(tab);
    // Not restarted by each change, or somebody who never pauses would never be covered.
    if (!timer_.isActive())
        timer_.start();
}

void Recovery::writeChanges() {
    for (Tab* tab : std::exchange(changed_, {})) {
        const DocumentBase& document = tab->document();
        if (!document.isModified()) {
            enqueue([this, kind = tab->info().kind] { folder_.remove(kind); });
            continue;
        }
        enqueue([this, kind = tab->info().kind, name = document.name(), path = document.path(),
                 fingerprint = workspace_.fingerprint(*tab), write = tab->saver()] {
            try {
                folder_.store({kind, {}, name, path, fingerprint}, write());
                hasFailed_ = false;
            } catch (const std::exception& error) {
                if (!hasFailed_.exchange(true))
                    emit failed(
                        tr("Unsaved work cannot be kept for recovery, so save often. %1").arg(error.what()));
            }
        });
    }
}

void Recovery::enqueue(std::function<void()> write) {
    // Wait for the pool and never for the future, which would run a waiting task at once, out of its turn.
    std::ignore = QtConcurrent::run(&writer_, std::move(write));
}

bool Recovery::flush() {
    writeChanges();
    writer_.waitForDone();
    return !hasFailed_;
}

void Recovery::discard() {
    changed_.clear();
    writer_.waitForDone();
    folder_.removeAll();
}

} // namespace triptych::ui
