#include "ui/widgets/job_runner.h"

#include <QtConcurrentRun>

#include <exception>
#include <utility>

namespace triptych::ui {

void Job::report(std::function<void()> show) {
    const std::scoped_lock lock(mutex_);
    latestReport_ = std::move(show);
}

std::function<void()> Job::takeReport() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(latestReport_, nullptr);
}

JobRunner::JobRunner() {
    // A new job must not queue behind abandoned ones that are still winding down.
    pool_.setMaxThreadCount(4);
    // Searches recurse deeply, and some systems give threads little stack.
    pool_.setStackSize(16 << 20);
    reportTimer_.setInterval(50);
    connect(&reportTimer_, &QTimer::timeout, this, [this] {
        if (const auto show = current_->takeReport())
            show();
    });
}

JobRunner::~JobRunner() {
    stop();
    pool_.waitForDone();
}

void JobRunner::stop() {
    if (current_)
        current_->stop_.request_stop();
}

void JobRunner::abandon() {
    if (!current_)
        return;
    stop();
    finish([] {});
}

void JobRunner::launch(std::function<Delivery(Job&)> work) {
    stop();
    current_ = std::make_shared<Job>();
    std::ignore = QtConcurrent::run(&pool_, [this, job = current_, work = std::move(work)] {
        // A future would take an exception for a cancellation, so it travels as a value.
        Delivery delivery;
        try {
            delivery = work(*job);
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit failed(tr("The computer ran out of memory.")); };
        } catch (const std::exception& error) {
            delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, job, delivery = std::move(delivery)] {
            if (job == current_)
                finish(delivery);
        });
    });
    reportTimer_.start();
    emit runningChanged();
}

void JobRunner::finish(const Delivery& delivery) {
    current_.reset();
    reportTimer_.stop();
    delivery();
    emit runningChanged();
}

} // namespace triptych::ui
