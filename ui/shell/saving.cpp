#include "ui/shell/saving.h"

#include "core/common/text_decoding.h"
#include "ui/frame/document.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/files.h"
#include "ui/shell/recent_files.h"
#include "ui/widgets/controls.h"

namespace triptych::ui {
namespace {

bool saveTo(Workspace& workspace, Tab& tab, const QString& path) {
    try {
        const std::string bytes = tab.saver()();
        if (bytes.size() > maxFileBytes)
            throw FileError(
                Workspace::tr("The document was not saved: it is larger than the limit of 64 MiB, "
                              "and could not be opened again. Remove some of its puzzles."));
        writeAtomically(path, bytes);
    } catch (const FileError& error) {
        workspace.problems().announce(QString::fromUtf8(error.what()),
                                      {{Workspace::tr("Save Elsewhere…"), [&] { saveAs(workspace, tab); }}});
        return false;
    }
    tab.document().markSaved(path);
    addRecentFile(path);
    workspace.problems().hide();
    emit workspace.succeeded(Workspace::tr("Saved %1.").arg(fileNameOf(path)));
    return true;
}

} // namespace

bool save(Workspace& workspace, Tab& tab) {
    commitTyping();
    return tab.document().path().isEmpty() ? saveAs(workspace, tab)
                                           : saveTo(workspace, tab, tab.document().path());
}

bool saveAs(Workspace& workspace, Tab& tab) {
    commitTyping();
    const QString path =
        askFileToWrite(&workspace, Workspace::tr("Save As"), tab.document().name(), ".triptych");
    if (path.isEmpty())
        emit workspace.succeeded(Workspace::tr("Cancelled. Nothing was saved."));
    return !path.isEmpty() && saveTo(workspace, tab, path);
}

bool mayDiscard(Workspace& workspace, Tab& tab) {
    commitTyping();
    if (!tab.document().isModified())
        return true;
    workspace.setCurrent(tab);
    const auto answer =
        ask(&workspace, Workspace::tr("Save the changes to “%1”?").arg(tab.document().name()),
            Workspace::tr("Your work in %1 is lost if you do not.").arg(tab.info().title),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(workspace, tab));
}

} // namespace triptych::ui
