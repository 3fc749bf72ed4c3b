#include "ui/shell/saving.h"

#include "ui/frame/document.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/files.h"
#include "ui/shell/opener.h"
#include "ui/shell/recent_files.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>

#include <algorithm>

namespace triptych::ui {
namespace {

bool writeDocument(Workspace& workspace, Tab& tab, const QString& path) {
    try {
        const std::string bytes = tab.saver()();
        writeAtomically(path, bytes);
        workspace.setFingerprint(tab, fingerprintOf(bytes));
    } catch (const std::length_error& error) {
        workspace.problems().announce(tr("Nothing was saved. %1").arg(error.what()));
        return false;
    } catch (const FileError& error) {
        workspace.problems().announce(QString::fromUtf8(error.what()),
                                      {{tr("Save Elsewhere…"), [&] { saveAs(workspace, tab); }}});
        return false;
    }
    tab.document().markSaved(path);
    addRecentFile(path);
    workspace.problems().hide();
    emit workspace.succeeded(tr("Saved %1.").arg(fileNameOf(path)));
    return true;
}

/// A file that is gone or cannot be read has nothing to lose that could be offered.
bool hasChangedOnDisk(const Workspace& workspace, Tab& tab) {
    try {
        return fingerprintOf(readFile(tab.document().path())) != workspace.fingerprint(tab);
    } catch (const FileError&) {
        return false;
    }
}

/// An edit like any other, so that Undo brings back what was not saved.
void reload(Workspace& workspace, Tab& tab) {
    const QString path = tab.document().path();
    try {
        workspace.setFingerprint(tab, Opener::load(tab, path));
        tab.document().markSaved(path);
        emit workspace.succeeded(tr("Reloaded %1. Undo brings back your version.").arg(fileNameOf(path)));
    } catch (const InputError& error) {
        workspace.problems().announce(tr("%1 was not reloaded. %2").arg(fileNameOf(path), describe(error)));
    } catch (const FileError& error) {
        workspace.problems().announce(QString::fromUtf8(error.what()));
    }
}

bool saveUnder(Workspace& workspace, Tab& tab, const QString& suggestedName);

bool settleConflict(Workspace& workspace, Tab& tab) {
    const QFileInfo file(tab.document().path());
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Cancel,
                    &workspace);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        tr("“%1” was changed by another program or window.\n\nSave your version as a copy to keep both. "
           "Reload shows theirs, and Undo then brings back yours. Overwrite loses theirs.")
            .arg(file.fileName()));
    QPushButton* copy = box.addButton(tr("Save a &Copy…"), QMessageBox::AcceptRole);
    const QPushButton* theirs = box.addButton(tr("&Reload"), QMessageBox::ActionRole);
    const QPushButton* ours = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(copy);
    box.exec();
    if (box.clickedButton() == copy)
        return saveUnder(workspace, tab, tr("%1 copy.triptych").arg(file.completeBaseName()));
    if (box.clickedButton() == theirs)
        reload(workspace, tab);
    return box.clickedButton() == ours && writeDocument(workspace, tab, file.filePath());
}

bool saveTo(Workspace& workspace, Tab& tab, const QString& path) {
    const bool isOwnFile = QFileInfo(path) == QFileInfo(tab.document().path());
    return isOwnFile && hasChangedOnDisk(workspace, tab) ? settleConflict(workspace, tab)
                                                         : writeDocument(workspace, tab, path);
}

bool saveUnder(Workspace& workspace, Tab& tab, const QString& suggestedName) {
    const QString path = askFileToWrite(&workspace, tr("Save As"), suggestedName, ".triptych");
    if (path.isEmpty())
        emit workspace.succeeded(tr("Cancelled. Nothing was saved."));
    return !path.isEmpty() && saveTo(workspace, tab, path);
}

/// Text that a field refused is in no document, so neither Save nor recovery would keep it.
bool mayDiscardTyping(Workspace& workspace, Tab& tab) {
    const QList<QWidget*> widgets = tab.findChildren<QWidget*>();
    const auto field = std::ranges::find_if(widgets, holdsRefusedText);
    if (field == widgets.end())
        return true;
    workspace.setCurrent(tab);
    return ask(&workspace, tr("Discard what you typed under “%1”?").arg((*field)->accessibleName()),
               tr("It has a mistake, so it was not taken and cannot be saved."),
               QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard;
}

} // namespace

bool save(Workspace& workspace, Tab& tab) {
    commitTyping();
    return tab.document().path().isEmpty() ? saveAs(workspace, tab)
                                           : saveTo(workspace, tab, tab.document().path());
}

bool saveAs(Workspace& workspace, Tab& tab) {
    commitTyping();
    return saveUnder(workspace, tab, tab.document().name());
}

bool mayDiscard(Workspace& workspace, Tab& tab) {
    commitTyping();
    if (!mayDiscardTyping(workspace, tab))
        return false;
    if (!tab.document().isModified())
        return true;
    workspace.setCurrent(tab);
    const auto answer =
        ask(&workspace, tr("Save the changes to “%1”?").arg(tab.document().name()),
            tr("Your work in %1 is lost if you do not.").arg(tab.info().title),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(workspace, tab));
}

} // namespace triptych::ui
