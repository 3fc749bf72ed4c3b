#include "ui/widgets/words.h"

#include <QCoreApplication>

namespace triptych::ui {

QString tr(const char* text) {
    return QCoreApplication::translate("triptych::ui", text);
}

QString describe(const InputError& error) {
    const QString message = QString::fromUtf8(error.what());
    return tr("Line %1, column %2: %3")
        .arg(QString::number(error.line()), QString::number(error.column()),
             message.endsWith('.') ? message : message + '.');
}

QString sentence(const std::string& message) {
    QString text = QString::fromStdString(message);
    if (text.isEmpty())
        return text;
    text[0] = text[0].toUpper();
    return text.endsWith('.') ? text : text + '.';
}

} // namespace triptych::ui
