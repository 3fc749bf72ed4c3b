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
#include "ui/widgets/words.h"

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

struct Opener::Outcome {
    Source source;
    QString fingerprint;
    Candidate taker{};
    Opening opening;
    std::optional<InputError> error;
    bool waits = false;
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
        enqueue({.name = fileNameOf(path),
                 .path = QFileInfo(path).absoluteFilePath(),
                 .mayWait = paths.size() > 1});
}

void Opener::openExample(Tab& tab, const Example& example) {
    enqueue({.name = example.title, .path = examplePath(example), .favourite = &tab});
}

void Opener::reopen(Tab& tab, const Workspace::Origin& origin) {
    enqueue({.name = origin.name, .path = origin.path, .favourite = &tab, .isReopening = true});
}

void Opener::paste(const QString& text) {
    enqueue({.name = tr("The pasted text"), .text = text.toStdString()});
}

QString Opener::load(Tab& tab, const QString& path) {
    const std::string bytes = readFile(path);
    tab.reader().read(decodeSource(path, bytes)).apply();
    return fingerprintOf(bytes);
}

void Opener::enqueue(Request request) {
    queue_.push_back(std::move(request));
    if (isBusy_)
        return;
    workspace_.problems().hide();
    workspace_.notes().hide();
    refusals_.clear();
    taken_.clear();
    notes_.clear();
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
    if (request->retaker)
        candidates = {*request->retaker};
    runner_.start([request, candidates](Job&) { return read(*request, candidates); },
                  [this, request](const Outcome& outcome) {
                      if (outcome.waits)
                          queue_.emplace_back(*request).mayWait = false;
                      else
                          outcome.error ? refuse(*request, outcome) : accept(*request, outcome);
                      readNext();
                  });
}

Opener::Outcome Opener::read(const Request& request, const std::vector<Candidate>& candidates) {
    Outcome outcome;
    try {
        const std::string bytes = request.text ? *request.text : readFile(request.path);
        outcome.source = decodeSource(request.path, bytes);
        outcome.source.readings = request.readings;
        if (trimmed(outcome.source.text).empty())
            throw InputError(1, 1, tr("it is empty").toStdString());
        if (outcome.source.isDocument && !request.text)
            outcome.fingerprint = fingerprintOf(bytes);
        outcome.taker = surestOf(candidates, outcome.source);
        const auto& comesLast = outcome.taker.reader.comesLast;
        outcome.waits = request.mayWait && comesLast && comesLast(outcome.source.text);
        if (!outcome.waits)
            outcome.opening = outcome.taker.reader.read(outcome.source);
    } catch (const InputError& error) {
        outcome.error = error;
    }
    return outcome;
}

const Opener::Candidate& Opener::surestOf(const std::vector<Candidate>& candidates, const Source& source) {
    std::vector<std::string> kinds;
    std::vector<Confidence> confidences;
    for (const Candidate& candidate : candidates) {
        kinds.push_back(candidate.kind);
        confidences.push_back(source.isDocument ? Confidence::None
                                                : candidate.reader.confidence(source.text));
    }
    if (source.isDocument)
        return *std::ranges::find(candidates, kindOfSavedFile(source.text, kinds), &Candidate::kind);
    // The first, which is the current tab, wins a tie. So if no tab knows the text, it says what it expected.
    return candidates[std::ranges::max_element(confidences) - confidences.begin()];
}

void Opener::accept(const Request& request, const Outcome& outcome) {
    Tab& tab = *outcome.taker.tab;
    const bool isUsersFile = !request.text && !request.favourite;
    const bool isOnDisk = !request.text && !request.path.startsWith(':');
    const bool startsAfresh = !outcome.source.isPasted() && outcome.opening.replacesDocument;
    const bool wasModified = tab.document().isModified();
    if (request.isReopening && (wasModified || !startsAfresh))
        return;
    if (startsAfresh && !mayDiscard(workspace_, tab))
        return;
    // The user has just saved over the very file that was read.
    if (isUsersFile && wasModified && !tab.document().isModified() && tab.document().path() == request.path)
        return;
    if (!request.isReopening)
        workspace_.setCurrent(tab);
    bool hasEdited = false;
    const auto watch =
        connect(&tab.document().history(), &QUndoStack::indexChanged, this, [&] { hasEdited = true; });
    outcome.opening.apply();
    disconnect(watch);
    if (startsAfresh) {
        tab.document().startAfresh(request.name,
                                   isOnDisk && outcome.source.isDocument ? request.path : QString());
        workspace_.setOrigin(tab, {request.name, request.text ? QString() : request.path});
        workspace_.setFingerprint(tab, outcome.fingerprint);
    }
    // A field that kept the focus would take the answer that is pasted next.
    if (startsAfresh && !request.isReopening)
        tab.setFocus();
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
    tellDoubts(request, outcome, hasEdited && !startsAfresh);
}

void Opener::tellDoubts(const Request& request, const Outcome& outcome, bool canBeUndone) {
    Note& note = notes_[outcome.taker.tab] = {};
    for (const Doubt& doubt : outcome.opening.doubts) {
        note.lines.append(
            tr("%1, line %2: %3.")
                .arg(request.name, QString::number(doubt.line), QString::fromStdString(doubt.taken)));
        if (doubt.otherReading.empty())
            continue;
        Request again = request;
        again.readings.push_back(doubt.otherReading);
        again.retaker = outcome.taker;
        // The note goes with the next edit, so the last one is still the first reading.
        note.otherReadings.push_back({sentence(doubt.otherEffect).chopped(1), [this, again, canBeUndone] {
                                          if (canBeUndone)
                                              again.retaker->tab->document().undo();
                                          enqueue(again);
                                      }});
    }
    Note all;
    for (const auto& [tab, each] : notes_) {
        all.lines += each.lines;
        std::ranges::copy(each.otherReadings, std::back_inserter(all.otherReadings));
    }
    if (!all.lines.isEmpty())
        workspace_.notes().announce(all.lines.join('\n'), all.otherReadings);
}

void Opener::refuse(const Request& request, const Outcome& outcome) {
    std::vector<NoticeBar::Remedy> remedies;
    if (const std::string& text = outcome.source.text; !text.empty() && text.size() <= largestMendableText)
        remedies.push_back({tr("Mend…"), [this, request, text, error = *outcome.error] {
                                if (const auto mended =
                                        mendText(&workspace_, QString::fromStdString(text), error))
                                    enqueue({request.name, request.path, mended->toStdString()});
                            }});
    QString message = tr("%1 was not opened. %2").arg(request.name, describe(*outcome.error));
    if (const Tab* taker = outcome.taker.tab; taker && taker != &workspace_.current())
        message += ' ' + tr("It looks like something for the %1 tab.").arg(taker->info().title);
    complain(message, remedies);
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
