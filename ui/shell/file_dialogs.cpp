#include "ui/shell/file_dialogs.h"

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
    QFileDialog dialog(parent, QCoreApplication::translate("files", "Open"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog);
}

QString stemOf(QString documentName) {
    return documentName.remove(QRegularExpression(R"(\.\w+$)"));
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& documentName,
                       const QString& ending) {
    const QString suffix = QFileInfo(ending).suffix();
    QFileDialog dialog(
        parent, title, lastFolder(),
        QCoreApplication::translate("files", "%1 files (*.%2);;All files (*)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stemOf(documentName).remove(QRegularExpression(R"([/\\:*?"<>|])")) + ending);
    return runFileDialog(dialog).value(0);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest) {
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setDefaultButton(safest);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace triptych::ui
