#include "ui/shell/mend_dialog.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace triptych::ui {
namespace {

void pointAt(QPlainTextEdit& editor, const InputError& error) {
    const QTextBlock line =
        editor.document()->findBlockByNumber(std::min(error.line(), editor.blockCount()) - 1);
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + std::min(error.column(), line.length()) - 1);
    editor.setTextCursor(cursor);

    QTextEdit::ExtraSelection faultyLine{cursor};
    faultyLine.format.setBackground(withAlpha(Theme::current().danger, 0.18));
    faultyLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    editor.setExtraSelections({faultyLine});
}

} // namespace

std::optional<QString> mendText(QWidget* parent, const QString& text, const InputError& error) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Mend the Text"));
    dialog.resize(640, 460);
    auto* editor = new QPlainTextEdit(text);
    editor->setAccessibleName(tr("Text"));
    editor->setFont(monospaceFont());
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    pointAt(*editor, error);
    QDialogButtonBox* buttons = makeDialogButtons(&dialog, QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    dialog.setLayout(
        makeColumn({makeLabel(describe(error), LabelRole::Error), editor,
                    makeLabel(tr("This is a copy; no file is changed."), LabelRole::Muted), buttons}));
    return dialog.exec() == QDialog::Accepted ? std::optional(editor->toPlainText()) : std::nullopt;
}

} // namespace triptych::ui
