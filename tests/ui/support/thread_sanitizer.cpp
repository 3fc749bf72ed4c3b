// Makes ThreadSanitizer useful with a Qt that was built without it, and whose locks it therefore cannot see.
//
// Nothing that our code does is suppressed. The linker sends our calls of QThreadPool through the functions
// below, which tell the sanitizer the two things that a pool promises: a task sees what came before its
// start, and whoever has waited for the pool sees what its tasks did. Every other hand-over needs a lock that
// it sees.

#include "ui/frame/job_runner.h"

#include <gmock/gmock.h>
#include <sanitizer/tsan_interface.h>

#include <atomic>
#include <cstdlib>
#include <memory>
#include <thread>

namespace {

class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, QRunnable* task)
        : pool_(pool), task_(task), owned_(task->autoDelete() ? task : nullptr) {}

    void run() override {
        __tsan_acquire(this);
        task_->run();
        owned_.reset();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    QRunnable* task_;
    std::unique_ptr<QRunnable> owned_;
};

} // namespace

extern "C" {

// QThreadPool::start(), waitForDone() and the destructor, by their mangled names.
void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* task, int priority);
bool __real__ZN11QThreadPool11waitForDoneEi(QThreadPool* pool, int milliseconds);
void __real__ZN11QThreadPoolD1Ev(QThreadPool* pool);

void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* task, int priority) {
    auto* ordered = new OrderedTask(pool, task);
    __tsan_release(ordered);
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, ordered, priority);
}

bool __wrap__ZN11QThreadPool11waitForDoneEi(QThreadPool* pool, int milliseconds) {
    const bool isDone = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

void __wrap__ZN11QThreadPoolD1Ev(QThreadPool* pool) {
    __real__ZN11QThreadPoolD1Ev(pool);
    __tsan_acquire(pool);
}

/// Of these libraries it sees the calls of malloc() and memcpy() but not the locks, so it must ignore both.
const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libglib-2.0.so\n";
}

} // extern "C"

namespace triptych::ui {
namespace {

/// The job's write and the window's read are ordered by a relaxed flag alone, which is a race.
void raceWithAJob() {
    // A word of its own, since the sanitizer remembers only four accesses to each.
    std::int64_t shared = 0;
    std::atomic<bool> isWritten = false;
    JobRunner runner;
    runner.start([&](Job&) { return shared = 1, isWritten.store(true, std::memory_order_relaxed), 0; },
                 [](int) {});
    while (!isWritten.load(std::memory_order_relaxed))
        std::this_thread::yield();
    std::_Exit(static_cast<int>(shared));
}

TEST(ThreadSanitizer, StillReportsARaceBetweenAJobAndTheWindow) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(raceWithAJob(), "ThreadSanitizer: data race.*raceWithAJob");
}

} // namespace
} // namespace triptych::ui
