#include "ui/frame/job_runner.h"

#include "core/common/parallel.h"

#include <QtConcurrentRun>

#include <exception>
#include <utility>

namespace triptych::ui {

void Job::report(Show show) {
    const std::scoped_lock lock(mutex_);
    latestReport_ = std::move(show);
}

void Job::stream(Show show) {
    std::unique_lock lock(mutex_);
    streamTaken_.wait(lock, stop_.get_token(), [this] { return streamed_.size() < longestStream; });
    streamed_.push_back(std::move(show));
}

std::vector<Job::Show> Job::takeNews(bool withReport) {
    const std::scoped_lock lock(mutex_);
    std::vector<Show> news = std::exchange(streamed_, {});
    if (withReport && latestReport_)
        news.push_back(std::exchange(latestReport_, nullptr));
    streamTaken_.notify_all();
    return news;
}

void Job::end(Show delivery) {
    const std::scoped_lock lock(mutex_);
    delivery_ = std::move(delivery);
}

Job::Show Job::takeDelivery() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(delivery_, nullptr);
}

JobRunner::JobRunner() {
    thread_.setMaxThreadCount(1);
    // Searches recurse deeply, and some systems give threads little stack.
    thread_.setStackSize(16 << 20);
    newsTimer_.setInterval(40);
    connect(&newsTimer_, &QTimer::timeout, this, [this] { showNews(true); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, &JobRunner::deliverResult);
}

JobRunner::~JobRunner() {
    stop();
    thread_.clear();
    thread_.waitForDone();
}

void JobRunner::stop() {
    if (current_)
        current_->stop_.request_stop();
}

void JobRunner::abandon() {
    if (!current_)
        return;
    stop();
    thread_.clear();
    finish([] {});
}

void JobRunner::launch(Work work) {
    stop();
    thread_.clear();
    current_ = std::make_shared<Job>();
    // From here on the watcher hears nothing of an earlier job.
    watcher_.setFuture(QtConcurrent::run(
        &thread_, [this, job = current_, work = std::move(work)] { job->end(perform(work, *job)); }));
    newsTimer_.start();
    emit runningChanged();
}

Job::Show JobRunner::perform(const Work& work, Job& job) {
    const CoreShare share;
    try {
        return work(job);
    } catch (const std::bad_alloc&) {
        return [this] { emit failed(tr("The computer ran out of memory.")); };
    } catch (const std::exception& error) {
        return [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
}

void JobRunner::showNews(bool withReport) {
    const std::shared_ptr<Job> job = current_;
    const std::vector<Job::Show> news = job->takeNews(withReport);
    for (const Job::Show& show : news)
        if (job == current_)
            show();
    if (!news.empty())
        emit reported();
}

void JobRunner::deliverResult() {
    const std::shared_ptr<Job> job = current_;
    if (!job)
        return;
    showNews(false);
    // What was shown may have abandoned the job.
    if (job == current_)
        finish(job->takeDelivery());
}

void JobRunner::finish(const Job::Show& delivery) {
    current_.reset();
    newsTimer_.stop();
    delivery();
    emit runningChanged();
}

} // namespace triptych::ui
