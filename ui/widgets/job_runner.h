#pragma once

#include "core/common/budget.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace triptych::ui {

/// A worker's end of the line to the window.
class Job {
public:
    /// Ends on Stop, and when the job is abandoned.
    Budget budget() const { return {stop_.get_token()}; }

    /// Has `show` run on the GUI thread soon, unless a newer report or the job's end comes first. Cheap, and
    /// safe from any thread.
    void report(std::function<void()> show);

private:
    friend class JobRunner;
    std::function<void()> takeReport();

    std::stop_source stop_;
    std::mutex mutex_;
    std::function<void()> latestReport_;
};

/// Runs one job at a time on threads of its own. Only the current job can report or deliver; one that was
/// abandoned winds down unheard. Destruction stops every job and waits, so make the runner a member that is
/// declared after whatever its jobs use.
class JobRunner : public QObject {
    Q_OBJECT

public:
    JobRunner();
    ~JobRunner() override;

    /// Abandons the current job, runs `work(Job&)` on a worker, then `deliver(result)` on the GUI thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        launch([work = std::move(work), deliver = std::move(deliver)](Job& job) -> Delivery {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            return [deliver, result] { deliver(std::move(*result)); };
        });
    }

    /// Asks the job to end now; it still delivers its best so far.
    void stop();
    void abandon();
    bool isRunning() const { return current_ != nullptr; }

signals:
    void runningChanged();
    /// The job threw, and delivers nothing.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(Job&)> work);
    void finish(const Delivery& delivery);

    std::shared_ptr<Job> current_;
    QTimer reportTimer_;
    QThreadPool pool_;
};

} // namespace triptych::ui
