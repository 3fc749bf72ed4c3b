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
    /// Brings a document of last time back into its tab, without turning to that tab.
    void reopen(Tab& tab, const Workspace::Origin& origin);
    /// Adds to the document, in an edit like any other, so nothing is asked.
    void paste(const QString& text);
    bool isBusy() const { return isBusy_; }

    /// Reads a file that is known to be for this tab straight into it, in one edit, and returns its
    /// fingerprint. Throws InputError or FileError.
    static QString load(Tab& tab, const QString& path);

private:
    struct Candidate {
        Tab* tab;
        std::string kind;
        Reader reader;
    };
    struct Request {
        QString name;
        /// Empty for pasted text.
        QString path;
        /// Read in place of the file: pasted, or mended.
        std::optional<std::string> text;
        /// The tab to try first.
        Tab* favourite = nullptr;
        /// For another reading of a text: which, and the tab that took it, as it was before.
        std::vector<std::string> readings;
        std::optional<Candidate> retaker;
        bool isReopening = false;
        /// Whether it can still go behind the files that were opened with it.
        bool mayWait = false;
    };
    struct Outcome;
    struct Note {
        QStringList lines;
        std::vector<NoticeBar::Remedy> otherReadings;
    };

    static Outcome read(const Request& request, const std::vector<Candidate>& candidates);
    static const Candidate& surestOf(const std::vector<Candidate>& candidates, const Source& source);
    void enqueue(Request request);
    void readNext();
    void complain(const QString& message, const std::vector<NoticeBar::Remedy>& remedies = {});
    void accept(const Request& request, const Outcome& outcome);
    void tellDoubts(const Request& request, const Outcome& outcome, bool canBeUndone);
    void refuse(const Request& request, const Outcome& outcome);

    Workspace& workspace_;
    std::deque<Request> queue_;
    bool isBusy_ = false;
    /// Of the files that were opened together.
    QStringList refusals_;
    /// The name of the last of those that each tab took.
    std::map<const Tab*, QString> taken_;
    /// The doubts about it.
    std::map<const Tab*, Note> notes_;
    JobRunner runner_;
};

} // namespace triptych::ui
