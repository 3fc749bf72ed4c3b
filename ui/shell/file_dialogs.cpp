#include "ui/shell/file_dialogs.h"

#include "ui/widgets/words.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSettings>

namespace triptych::ui {
namespace {

constexpr auto folderKey = "files/folder";

QStringList runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().constFirst()).absolutePath());
    return dialog.selectedFiles();
}

QString lastFolder() {
    const QString folder = QSettings().value(folderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

} // namespace

QStringList askFilesToOpen(QWidget* parent) {
    QFileDialog dialog(parent, tr("Open"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog);
}

QString stemOf(QString documentName) {
    return documentName.remove(QRegularExpression(R"(\.\w+$)"));
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& documentName,
                       const QString& ending, Endings allowed) {
    const QString suffix = QFileInfo(ending).suffix();
    QString offered = stemOf(documentName).remove(QRegularExpression(R"([/\\:*?"<>|])")) + ending;
    // Some systems' dialogs confirm the name as typed, so Qt's default suffix could replace a file unasked.
    while (true) {
        QFileDialog dialog(parent, title, lastFolder(),
                           tr("%1 files (*.%2);;All files (*)").arg(suffix.toUpper(), suffix));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.selectFile(offered);
        QString typed = runFileDialog(dialog).value(0);
        if (typed.isEmpty() || typed.endsWith('.' + suffix, Qt::CaseInsensitive) ||
            (allowed == Endings::AnyLetters && typed.contains(QRegularExpression(R"([^/]\.[A-Za-z]+$)"))))
            return typed;
        const QFileInfo file(typed + '.' + suffix);
        if (!file.exists() ||
            ask(parent, tr("Replace “%1”?").arg(file.fileName()), tr("A file of that name is already there."),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
            return file.filePath();
        offered = file.fileName();
    }
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest) {
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setDefaultButton(safest);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(QMessageBox::tr("&Discard"));
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace triptych::ui
