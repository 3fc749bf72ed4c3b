#pragma once

#include <QMessageBox>
#include <QStringList>

// The file dialogs start in the folder last used, and return nothing on Cancel.
namespace triptych::ui {

QStringList askFilesToOpen(QWidget* parent);

/// A document's name without its ending, if it has one.
QString stemOf(QString documentName);

/// Offers the document's name with `ending`, such as `.png`, and adds that to a name typed without one.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& documentName,
                       const QString& ending);

/// A question whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest);

} // namespace triptych::ui
