#include "ui/shell/opener.h"

#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "ui/frame/document.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/files.h"
#include "ui/shell/mend_dialog.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/saving.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr std::size_t largestMendableText = 1 << 20;

Source decodeSource(const QString& path, std::string_view bytes) {
    Source source{path, decodeText(bytes)};
    source.isDocument = holdsSavedFile(source.text);
    return source;
}

} // namespace

struct Opener::Candidate {
    Tab* tab;
    std::string kind;
    Reader reader;
};

struct Opener::Outcome {
    Source source;
    Tab* tab = nullptr;
    Opening opening;
    std::optional<InputError> error;
};

Opener::Opener(Workspace& workspace) : workspace_(workspace) {
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
        complain(message);
        readNext();
    });
}

void Opener::askAndOpen() {
    openFiles(askFilesToOpen(&workspace_));
}

void Opener::openFiles(const QStringList& paths) {
    for (const QString& path : paths)
        enqueue({fileNameOf(path), QFileInfo(path).absoluteFilePath()});
}

void Opener::openExample(Tab& tab, const Example& example) {
    enqueue({.name = example.title, .path = examplePath(example), .favourite = &tab});
}

void Opener::paste(const QString& text) {
    enqueue({.name = tr("The pasted text"), .text = text.toStdString()});
}

void Opener::load(Tab& tab, const QString& path, const QString& name) {
    tab.reader().read(decodeSource(path, readFile(path))).apply();
    tab.document().startAfresh(name, {});
}

void Opener::enqueue(Request request) {
    queue_.push_back(std::move(request));
    if (isBusy_)
        return;
    workspace_.problems().hide();
    refusals_.clear();
    taken_.clear();
    readNext();
}

void Opener::readNext() {
    isBusy_ = !queue_.empty();
    if (!isBusy_)
        return;
    const auto request = std::make_shared<const Request>(std::move(queue_.front()));
    queue_.pop_front();
    const Tab* favourite = request->favourite ? request->favourite : &workspace_.current();
    std::vector<Candidate> candidates;
    for (Tab* tab : workspace_.tabs())
        candidates.insert(tab == favourite ? candidates.begin() : candidates.end(),
                          {tab, tab->info().kind.toStdString(), tab->reader()});
    runner_.start([request, candidates](Job&) { return read(*request, candidates); },
                  [this, request](const Outcome& outcome) {
                      outcome.error ? refuse(*request, outcome) : accept(*request, outcome);
                      readNext();
                  });
}

Opener::Outcome Opener::read(const Request& request, const std::vector<Candidate>& candidates) {
    Outcome outcome;
    try {
        outcome.source = decodeSource(request.path, request.text ? *request.text : readFile(request.path));
        const Source& source = outcome.source;
        if (trimmed(source.text).empty())
            throw InputError(1, 1, tr("it is empty").toStdString());
        auto chosen = candidates.begin();
        if (source.isDocument) {
            const SavedValue kind = SavedValue::parse(source.text, {kindOfSavedFile(source.text, std::vector<std::string>{"ghosts", "tiling", "tree"})})["kind"];
            chosen = std::ranges::find(candidates, kind.text(), &Candidate::kind);
            if (chosen == candidates.end())
                throw kind.error(
                    tr("there is no puzzle of kind %1").arg(inQuotes(kind.text()).c_str()).toStdString());
        } else {
            chosen = std::ranges::find_if(
                candidates, [&](const Candidate& c) { return c.reader.recognises(source.text); });
        }
        // If no tab knows the text, the current one says what it expected.
        const Candidate& candidate = chosen == candidates.end() ? candidates.front() : *chosen;
        outcome.tab = candidate.tab;
        outcome.opening = candidate.reader.read(source);
    } catch (const InputError& error) {
        outcome.error = error;
    }
    return outcome;
}

void Opener::accept(const Request& request, const Outcome& outcome) {
    Tab& tab = *outcome.tab;
    const bool isUsersFile = !request.text && !request.favourite;
    const bool startsAfresh = !request.path.isEmpty() && outcome.opening.replacesDocument;
    const bool wasModified = tab.document().isModified();
    if (startsAfresh && !mayDiscard(workspace_, tab))
        return;
    // The user has just saved over the very file that was read.
    if (isUsersFile && wasModified && !tab.document().isModified() && tab.document().path() == request.path)
        return;
    workspace_.setCurrent(tab);
    outcome.opening.apply();
    if (startsAfresh)
        tab.document().startAfresh(request.name,
                                   isUsersFile && outcome.source.isDocument ? request.path : QString());
    if (startsAfresh && request.text)
        tab.document().markUnsaved();
    if (isUsersFile)
        addRecentFile(request.path);
    if (isUsersFile && startsAfresh) {
        QString& taken = taken_[&tab];
        if (!taken.isEmpty())
            complain(tr("%1 gave way to %2, since a tab holds one file at a time.").arg(taken, request.name));
        taken = outcome.opening.isHalf ? QString() : request.name;
    }
}

void Opener::refuse(const Request& request, const Outcome& outcome) {
    std::vector<NoticeBar::Remedy> remedies;
    if (const std::string& text = outcome.source.text; !text.empty() && text.size() <= largestMendableText)
        remedies.push_back({tr("Mend…"), [this, request, text, error = *outcome.error] {
                                if (const auto mended =
                                        mendText(&workspace_, QString::fromStdString(text), error))
                                    enqueue({request.name, request.path, mended->toStdString()});
                            }});
    complain(tr("%1 was not opened. %2").arg(request.name, describe(*outcome.error)), remedies);
}

void Opener::complain(const QString& message, const std::vector<NoticeBar::Remedy>& remedies) {
    constexpr int mostShown = 4;
    refusals_.append(message);
    QStringList shown = refusals_.mid(std::max<qsizetype>(0, refusals_.size() - mostShown));
    if (shown.size() < refusals_.size())
        shown.prepend(tr("%1 files are not open. The last of them:").arg(refusals_.size()));
    workspace_.problems().announce(shown.join('\n'), remedies);
}

} // namespace triptych::ui
