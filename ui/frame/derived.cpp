#include "ui/frame/derived.h"

#include <algorithm>
#include <set>

namespace triptych::ui {

DerivedBase::DerivedBase(std::chrono::milliseconds pause) {
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &DerivedBase::startMissing);
    connect(&runner_, &JobRunner::reported, this, &DerivedBase::changed);
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
        endWork()->hasFailed = true;
        startNext();
        emit changed();
        emit failed(message);
    });
}

void DerivedBase::setAutomatic(bool automatic) {
    isAutomatic_ = automatic;
    automatic ? pause_.start() : pause_.stop();
    emit changed();
}

void DerivedBase::start() {
    if (entries_.empty() || !canImprove(entry(current_)))
        return;
    const EntryPtr& target = entries_[current_];
    if (working_ == target && !isStopping_)
        return;
    std::erase(waiting_, target);
    waiting_.push_front(target);
    // A job that was stopped is about to deliver its best, which must not be lost.
    if (working_ && !isStopping_) {
        waiting_.insert(waiting_.begin() + 1, endWork());
        runner_.abandon();
    }
    startNext();
    emit changed();
}

void DerivedBase::insist() {
    if (!entry(current_).value)
        start();
}

void DerivedBase::startAll() {
    waiting_.clear();
    for (const EntryPtr& each : entries_)
        if ((each != working_ || isStopping_) && canImprove(*each) &&
            (waiting_.empty() || waiting_.back() != each))
            waiting_.push_back(each);
    startNext();
    emit changed();
}

void DerivedBase::stop() {
    pause_.stop();
    waiting_.clear();
    isStopping_ = true;
    runner_.stop();
    emit changed();
}

bool DerivedBase::isDue(int index) const {
    if (index >= std::ssize(entries_))
        return false;
    const EntryPtr& target = entries_[index];
    return working_ == target || (pause_.isActive() && isMissing(*target)) ||
           std::ranges::find(waiting_, target) != waiting_.end();
}

void DerivedBase::rematch(int count, int current, const std::function<bool(int, const Entry&)>& isKeyOf,
                          const std::function<Erased(int)>& copyKey) {
    const auto find = [&](int now) -> EntryPtr {
        // One edit inserts, removes, changes or swaps with a neighbour, so a key moves by one place at most.
        for (const int before : {now, now - 1, now + 1})
            if (before >= 0 && before < std::ssize(entries_) && isKeyOf(now, *entries_[before]))
                return entries_[before];
        for (const EntryPtr& old : remembered_)
            if (isKeyOf(now, *old))
                return old;
        return std::make_shared<Entry>(Entry{copyKey(now)});
    };
    std::vector<EntryPtr> matched(count);
    for (int now = 0; now < count; ++now)
        matched[now] = find(now);
    if (std::exchange(current_, current) == current && matched == entries_)
        return;
    remember(std::exchange(entries_, std::move(matched)));
    if (isAutomatic_)
        pause_.start();
    startNext();
}

void DerivedBase::remember(const std::vector<EntryPtr>& before) {
    const std::set<EntryPtr> present(entries_.begin(), entries_.end());
    const auto isGone = [&](const EntryPtr& each) { return !present.contains(each); };
    std::erase_if(waiting_, isGone);
    if (working_ && isGone(working_)) {
        endWork();
        runner_.abandon();
    }

    std::erase_if(remembered_, std::not_fn(isGone));
    for (const EntryPtr& old : before)
        if (old->value && isGone(old) && bytesOf(*old) <= rememberedBytes)
            remembered_.push_front(old);
    std::size_t kept = 0;
    for (std::size_t bytes = 0; kept < std::min(remembered_.size(), rememberedKeys); ++kept)
        if (bytes += bytesOf(*remembered_[kept]); bytes > rememberedBytes)
            break;
    remembered_.resize(kept);
}

const DerivedBase::Entry& DerivedBase::entry(int index) const {
    static const Entry nothing;
    return index < std::ssize(entries_) ? *entries_[index] : nothing;
}

void DerivedBase::adoptErased(Erased value) {
    entries_[current_]->value = std::move(value);
    emit changed();
}

bool DerivedBase::isMissing(const Entry& target) const {
    return !target.value && !target.hasFailed && canImprove(target);
}

void DerivedBase::startMissing() {
    std::set<EntryPtr> due(waiting_.begin(), waiting_.end());
    for (const EntryPtr& each : entries_)
        if (each != working_ && isMissing(*each) && due.insert(each).second)
            waiting_.push_back(each);
    if (!entries_.empty() && entries_[current_] != working_ && isMissing(entry(current_)))
        return start();
    if (waiting_.empty())
        return;
    startNext();
    emit changed();
}

void DerivedBase::startNext() {
    while (!working_ && !waiting_.empty()) {
        const EntryPtr target = waiting_.front();
        waiting_.pop_front();
        if (canImprove(*target))
            begin(target);
    }
}

void DerivedBase::begin(const EntryPtr& target) {
    working_ = target;
    isStopping_ = false;
    runner_.start(workFor(target), [this](Erased value) {
        const EntryPtr done = endWork();
        done->value = std::move(value);
        startNext();
        if (done == entries_[current_])
            emit arrived();
        emit changed();
    });
}

DerivedBase::EntryPtr DerivedBase::endWork() {
    working_->progress.reset();
    return std::exchange(working_, nullptr);
}

} // namespace triptych::ui
