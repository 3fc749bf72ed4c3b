#pragma once

#include <QMessageBox>
#include <QStringList>

// The file dialogs start in the folder last used, and return nothing on Cancel.
namespace triptych::ui {

QStringList askFilesToOpen(QWidget* parent);

/// A document's name without its ending, if it has one.
QString stemOf(QString documentName);

/// What a file's name may end in. A text may be `houses.in` as well as `houses.txt`.
enum class Endings { OnlyOurs, AnyLetters };

/// Offers the document's name with `ending`, such as `.png`, and adds that to a name typed without it. If the
/// file exists, the user has agreed to replace it.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& documentName,
                       const QString& ending, Endings allowed = Endings::OnlyOurs);

/// A question whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest);

} // namespace triptych::ui
