#pragma once

#include "ui/frame/job_runner.h"
#include "ui/shell/workspace.h"

#include <deque>
#include <map>
#include <optional>

namespace triptych::ui {

/// Reads files and pasted text on a worker, in the order given, and takes each to the tab that its content
/// is meant for. A document changes only once all of the input has been read.
class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(Workspace& workspace);

    void askAndOpen();
    void openFiles(const QStringList& paths);
    void openExample(Tab& tab, const Example& example);
    /// Text is an edit like any other: it can be undone, so nothing is asked.
    void paste(const QString& text);
    bool isBusy() const { return isBusy_; }

    /// Reads one of our own files straight into a tab, as unchanged. Throws InputError or FileError.
    static void load(Tab& tab, const QString& path, const QString& name);

private:
    struct Request {
        QString name;
        /// Empty for pasted text.
        QString path;
        /// Read in place of the file: pasted, or mended.
        std::optional<std::string> text;
        /// The tab to try first.
        Tab* favourite = nullptr;
    };
    struct Candidate;
    struct Outcome;

    static Outcome read(const Request& request, const std::vector<Candidate>& candidates);
    void enqueue(Request request);
    void readNext();
    void complain(const QString& message, const std::vector<NoticeBar::Remedy>& remedies = {});
    void accept(const Request& request, const Outcome& outcome);
    void refuse(const Request& request, const Outcome& outcome);

    Workspace& workspace_;
    std::deque<Request> queue_;
    bool isBusy_ = false;
    /// Of the files that were opened together.
    QStringList refusals_;
    /// The name of the last of those that each tab took.
    std::map<const Tab*, QString> taken_;
    JobRunner runner_;
};

} // namespace triptych::ui
