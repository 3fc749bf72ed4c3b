#pragma once

#include "core/common/budget.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

namespace triptych::ui {

/// A worker's end of the line to the window. Its functions are safe from any thread.
class Job {
public:
    using Show = std::function<void()>;

    /// So many streamed results can wait for the window; then the worker waits too.
    static constexpr std::size_t longestStream = 4096;

    /// Ends on Stop, and when the job is abandoned.
    Budget budget() const { return {stop_.get_token()}; }

    /// Has `show` run on the GUI thread soon, unless a newer report or the job's end comes first.
    void report(Show show);
    /// Has `show` run on the GUI thread soon: each one, in order, and before the job's result.
    void stream(Show show);

private:
    friend class JobRunner;
    std::vector<Show> takeNews(bool withReport);
    void end(Show delivery);
    Show takeDelivery();

    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable_any streamTaken_;
    std::vector<Show> streamed_;
    Show latestReport_;
    Show delivery_;
};

/// Runs one job at a time through Qt Concurrent, on a pool of its own, so that it never queues behind another
/// runner's. The jobs of all runners share the cores equally.
///
/// The future only says that a job has ended, and all else passes through the Job: to cancel a future would
/// discard the best so far, its progress is throttled, and an exception in it looks like a cancellation.
///
/// Only the current job can report or deliver. One that was abandoned winds down unheard before the next
/// begins, and one that had not begun never does, so jobs cannot pile up. Destruction stops the job and
/// waits, so make the runner a member that is declared after whatever its jobs use.
class JobRunner : public QObject {
    Q_OBJECT

public:
    JobRunner();
    ~JobRunner() override;

    /// Abandons the current job, runs `work(Job&)` on a worker, then `deliver(result)` on the GUI thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        launch([work = std::move(work), deliver = std::move(deliver)](Job& job) -> Job::Show {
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
    /// Follows each batch of reports and streamed results.
    void reported();
    /// The job threw, and delivers nothing.
    void failed(const QString& message);

private:
    using Work = std::function<Job::Show(Job&)>;

    void launch(Work work);
    Job::Show perform(const Work& work, Job& job);
    void showNews(bool withReport);
    void deliverResult();
    void finish(const Job::Show& delivery);

    std::shared_ptr<Job> current_;
    QTimer newsTimer_;
    QFutureWatcher<void> watcher_;
    QThreadPool thread_;
};

} // namespace triptych::ui
