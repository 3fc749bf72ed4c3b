#pragma once

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace triptych::ui {

/// What the shell and the canvas need of any tab's document: its history, its file, and strokes.
///
/// A state never changes once made. An edit makes a new one, an undo step is the pair of them, and a worker
/// simply keeps the state that it was given. A stroke shows each of its states at once but becomes one step
/// when it ends, and anything else that touches the document ends it first.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    const QUndoStack& history() const { return history_; }
    void undo();
    void redo();

    void beginStroke();
    void endStroke();
    void cancelStroke();
    bool isInStroke() const { return beforeStroke_ != nullptr; }

    bool isModified() const { return !history_.isClean() || !strokeName_.isEmpty(); }
    /// What the title bar calls it.
    QString name() const { return name_; }
    /// Its `.triptych` file; empty until it has one.
    QString path() const { return path_; }

    /// Forgets the history, after something was opened.
    void startAfresh(const QString& name, const QString& path);
    void markSaved(const QString& path);
    void markUnsaved() { history_.resetClean(); }

signals:
    /// For the values that are derived from the state. It comes before changed(), so that no listener of that
    /// can meet a value of the old state.
    void advanced();
    void changed();
    /// The name, the path, isModified() or the history.
    void statusChanged();
    void strokeFinished();

protected:
    using Snapshot = std::shared_ptr<const void>;

    explicit DocumentBase(Snapshot initial);
    ~DocumentBase() override;

    const Snapshot& current() const { return current_; }
    const Snapshot& beforeStroke() const { return isInStroke() ? beforeStroke_ : current_; }
    void push(const QString& name, Snapshot next);
    void preview(const QString& name, Snapshot next);
    /// Tells everybody of a change.
    void announce();
    /// Brings what a document keeps beside its state up to date, before anybody hears of a change.
    virtual void adjust() {}

private:
    class Step;

    virtual bool areEqual(const Snapshot& a, const Snapshot& b) const = 0;
    void show(Snapshot state);

    Snapshot current_;
    Snapshot beforeStroke_;
    QString strokeName_;
    QString name_;
    QString path_;
    QUndoStack history_;
};

/// `State` is a value type with `==` that holds all that is saved.
template <typename State>
class Document : public DocumentBase {
public:
    using Change = std::function<void(State&)>;

    explicit Document(State initial = {}) : DocumentBase(std::make_shared<const State>(std::move(initial))) {}

    /// Valid until the next change.
    const State& state() const { return of(current()); }
    std::shared_ptr<const State> snapshot() const { return std::static_pointer_cast<const State>(current()); }

    /// One undo step, unless `change` changes nothing.
    void edit(const QString& name, const Change& change) {
        endStroke();
        push(name, after(change, current()));
    }

    void replace(const QString& name, State next) {
        endStroke();
        push(name, std::make_shared<const State>(std::move(next)));
    }

    /// Adds to the stroke in progress, as a pencil does.
    void extendStroke(const QString& name, const Change& change) { preview(name, after(change, current())); }
    /// Replaces all that the stroke in progress has done, as a rectangle or a dragged piece does.
    void redoStroke(const QString& name, const Change& change) {
        preview(name, after(change, beforeStroke()));
    }
    const State& stateBeforeStroke() const { return of(beforeStroke()); }

private:
    static const State& of(const Snapshot& snapshot) { return *static_cast<const State*>(snapshot.get()); }

    static Snapshot after(const Change& change, const Snapshot& before) {
        auto next = std::make_shared<State>(of(before));
        change(*next);
        return next;
    }

    bool areEqual(const Snapshot& a, const Snapshot& b) const override { return of(a) == of(b); }
};

} // namespace triptych::ui
