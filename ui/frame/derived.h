#pragma once

#include "ui/frame/job_runner.h"
#include "ui/frame/preferences.h"

#include <deque>
#include <optional>
#include <utility>

namespace triptych::ui {

/// All of Derived that does not depend on its types.
class DerivedBase : public QObject {
    Q_OBJECT

public:
    /// So many values of keys that are gone are remembered, as far as they fit in so many bytes.
    static constexpr std::size_t rememberedKeys = 64;
    static constexpr std::size_t rememberedBytes = std::size_t{128} << 20;

    /// Whether missing values are worked out unasked, the current one first. At first they are.
    void setAutomatic(bool automatic);
    /// Works on the current key now, unless its value is final.
    void start();
    /// The same if it has no value at all, for a mode that cannot do without one.
    void insist();
    /// Queues all keys whose values are not final.
    void startAll();
    /// Keeps the best so far of the key being worked on, and empties the queue.
    void stop();

    /// Whether the key is being worked on, or soon will be.
    bool isDue(int index) const;
    bool isDue() const { return isDue(current_); }
    /// Whether Stop has anything to stop.
    bool isBusy() const { return working_ || isDue(); }

signals:
    /// A value or progress came, or work began or ended. Never sent while being told of new keys.
    void changed();
    /// The current key's value came. Sent before changed().
    void arrived();
    void failed(const QString& message);

protected:
    using Erased = std::shared_ptr<const void>;

    struct Entry {
        Erased key;
        Erased value;
        std::shared_ptr<void> progress;
        /// Its work threw, so it is tried again only when asked for.
        bool hasFailed = false;
    };
    using EntryPtr = std::shared_ptr<Entry>;

    explicit DerivedBase(std::chrono::milliseconds pause);

    void rematch(int count, int current, const std::function<bool(int, const Entry&)>& isKeyOf,
                 const std::function<Erased(int)>& copyKey);
    /// An empty one if there is no such key.
    const Entry& entry(int index) const;
    int currentIndex() const { return current_; }
    void adoptErased(Erased value);

private:
    virtual std::function<Erased(Job&)> workFor(const EntryPtr& target) const = 0;
    virtual bool canImprove(const Entry& target) const = 0;
    virtual std::size_t bytesOf(const Entry& target) const = 0;

    bool isMissing(const Entry& target) const;
    void remember(const std::vector<EntryPtr>& before);
    void startMissing();
    void startNext();
    void begin(const EntryPtr& target);
    EntryPtr endWork();

    std::vector<EntryPtr> entries_;
    int current_ = 0;
    /// The newest first.
    std::deque<EntryPtr> remembered_;
    std::deque<EntryPtr> waiting_;
    EntryPtr working_;
    bool isStopping_ = false;
    bool isAutomatic_ = true;
    QTimer pause_;
    JobRunner runner_;
};

/// Values that workers derive from keys: the answer to each puzzle of a list, say, or one thing about the
/// puzzle on screen.
///
/// A value belongs to what its key holds, and not to its place: it follows a key that moves in the list, and
/// comes back with a recent key, as on Undo. A job is cancelled the moment that its key is gone. One key is
/// worked on at a time, and a second try never leaves a worse value than the first.
template <typename Key, typename Value, typename Progress = Value>
class Derived : public DerivedBase {
public:
    /// What the work sees of its job.
    class Task {
    public:
        Task(Job& job, Budget allowed, EntryPtr target)
            : budget(std::move(allowed)), job_(job), target_(std::move(target)) {}

        /// Replaces the progress. The window may see only the latest.
        void report(Progress progress) const {
            job_.report([target = target_, latest = std::make_shared<Progress>(std::move(progress))] {
                target->progress = latest;
            });
        }
        /// Adds to the progress, on the GUI thread. Each change counts, in order.
        void stream(std::function<void(Progress&)> change) const {
            job_.stream([target = target_, change = std::move(change)] {
                // Whoever still holds the progress so far must not see it change.
                if (target->progress.use_count() != 1)
                    target->progress = std::make_shared<Progress>(
                        target->progress ? *static_cast<Progress*>(target->progress.get()) : Progress{});
                change(*static_cast<Progress*>(target->progress.get()));
            });
        }

        const Budget budget;

    private:
        Job& job_;
        EntryPtr target_;
    };

    struct Rules {
        /// Runs on a worker.
        std::function<Value(const Key&, const Task&)> work;
        /// How long new keys must rest before their work starts unasked.
        std::chrono::milliseconds pause{0};
        /// Whether the user's time limit applies.
        bool isTimed = true;
        /// Whether there is anything to work out for a key.
        std::function<bool(const Key&)> isReady = [](const Key&) { return true; };
        /// Whether another try could do no better.
        std::function<bool(const Value&)> isFinal = [](const Value&) { return true; };
        /// Makes a value that is not final at least as good as an earlier one. Runs on the worker.
        std::function<void(const Key&, Value& fresh, const Value& earlier)> keepTheBetter =
            [](const Key&, Value& fresh, const Value& earlier) { fresh = earlier; };
        /// Roughly what it takes to remember a value.
        std::function<std::size_t(const Key&, const Value&)> bytes = [](const Key&, const Value&) {
            return sizeof(Value);
        };
    };

    explicit Derived(Rules rules) : DerivedBase(rules.pause), rules_(std::move(rules)) {}

    /// Makes this the only key, and returns its value; null until there is one.
    std::shared_ptr<const Value> of(const Key& key) {
        follow(1, 0, [only = &key](int) -> const Key& { return *only; });
        return value();
    }
    /// Wants no value any more.
    void release() { rematch(0, 0, {}, {}); }
    /// Makes `keyAt(0)` to `keyAt(count - 1)` the keys.
    template <typename KeyAt>
    void follow(int count, int current, const KeyAt& keyAt) {
        rematch(
            count, current, [&](int index, const Entry& known) { return keyAt(index) == keyOf(known); },
            [&](int index) { return std::make_shared<const Key>(keyAt(index)); });
    }
    /// From now on, has a key for each puzzle of a ListDocument, and the same current one.
    template <typename List, typename KeyOf>
    void track(const List& document, KeyOf keyOfPuzzle) {
        const auto catchUp = [this, &document, keyOfPuzzle] {
            const auto puzzles = document.puzzles();
            follow(document.count(), document.currentIndex(),
                   [&](int index) -> decltype(auto) { return keyOfPuzzle((*puzzles)[index]); });
        };
        connect(&document, &List::advanced, this, catchUp);
        catchUp();
    }

    std::shared_ptr<const Value> value(int index) const {
        return std::static_pointer_cast<const Value>(entry(index).value);
    }
    std::shared_ptr<const Value> value() const { return value(currentIndex()); }
    /// Null unless the current key is being worked on, and its work has told of some.
    std::shared_ptr<const Progress> progress() const {
        return std::static_pointer_cast<const Progress>(entry(currentIndex()).progress);
    }
    /// Gives the current key a final value that was found another way.
    void adopt(std::shared_ptr<const Value> found) { adoptErased(std::move(found)); }

private:
    static const Key& keyOf(const Entry& known) { return *static_cast<const Key*>(known.key.get()); }
    static const Value& valueOf(const Erased& known) { return *static_cast<const Value*>(known.get()); }

    std::function<Erased(Job&)> workFor(const EntryPtr& target) const override {
        return [rules = rules_, target, earlier = target->value, limit = timeLimit()](Job& job) -> Erased {
            const Task task(job, rules.isTimed ? job.budget().within(limit) : job.budget(), target);
            Value fresh = rules.work(keyOf(*target), task);
            if (earlier && !rules.isFinal(fresh))
                rules.keepTheBetter(keyOf(*target), fresh, valueOf(earlier));
            return std::make_shared<const Value>(std::move(fresh));
        };
    }
    bool canImprove(const Entry& target) const override {
        return rules_.isReady(keyOf(target)) && !(target.value && rules_.isFinal(valueOf(target.value)));
    }
    std::size_t bytesOf(const Entry& target) const override {
        return rules_.bytes(keyOf(target), valueOf(target.value));
    }

    Rules rules_;
};

/// For Rules::keepTheBetter: keeps the earlier value if `measure` says that it got further.
template <typename Measure>
auto keepTheFurther(Measure measure) {
    return [measure](const auto& /*key*/, auto& fresh, const auto& earlier) {
        if (measure(earlier) > measure(fresh))
            fresh = earlier;
    };
}

} // namespace triptych::ui
