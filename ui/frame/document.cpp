#include "ui/frame/document.h"

#include <QFileInfo>

#include <utility>

namespace triptych::ui {

class DocumentBase::Step : public QUndoCommand {
public:
    Step(DocumentBase& document, const QString& name, Snapshot before, Snapshot after)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }

private:
    DocumentBase& document_;
    Snapshot before_;
    Snapshot after_;
};

DocumentBase::DocumentBase(Snapshot initial) : current_(std::move(initial)), name_(tr("Untitled")) {
    // Each step holds a whole state, so there has to be an end to them.
    history_.setUndoLimit(1000);
    connect(&history_, &QUndoStack::indexChanged, this, &DocumentBase::statusChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &DocumentBase::statusChanged);
}

DocumentBase::~DocumentBase() {
    // The stack signals as it empties, when nothing is left to ask about.
    history_.disconnect();
}

void DocumentBase::undo() {
    endStroke();
    history_.undo();
}

void DocumentBase::redo() {
    endStroke();
    history_.redo();
}

void DocumentBase::beginStroke() {
    endStroke();
    beforeStroke_ = current_;
}

void DocumentBase::endStroke() {
    if (!isInStroke())
        return;
    Snapshot before = std::exchange(beforeStroke_, nullptr);
    const QString name = std::exchange(strokeName_, {});
    if (before != current_ && !areEqual(before, current_))
        history_.push(new Step(*this, name, std::move(before), current_));
    emit strokeFinished();
    emit statusChanged();
}

void DocumentBase::cancelStroke() {
    if (isInStroke())
        show(beforeStroke_);
    endStroke();
}

void DocumentBase::startAfresh(const QString& name, const QString& path) {
    endStroke();
    name_ = name;
    path_ = path;
    history_.clear();
    emit statusChanged();
}

void DocumentBase::markSaved(const QString& path) {
    endStroke();
    name_ = QFileInfo(path).fileName();
    path_ = path;
    history_.setClean();
    emit statusChanged();
}

void DocumentBase::push(const QString& name, Snapshot next) {
    if (!areEqual(current_, next))
        history_.push(new Step(*this, name, current_, std::move(next)));
}

void DocumentBase::preview(const QString& name, Snapshot next) {
    if (!isInStroke())
        return push(name, std::move(next));
    if (areEqual(current_, next))
        return;
    strokeName_ = name;
    show(std::move(next));
    emit statusChanged();
}

void DocumentBase::show(Snapshot state) {
    if (state == current_)
        return;
    current_ = std::move(state);
    announce();
}

void DocumentBase::announce() {
    adjust();
    emit advanced();
    emit changed();
}

} // namespace triptych::ui
