#pragma once

#include "ui/widgets/words.h"

#include <QDialogButtonBox>
#include <QFont>
#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QCheckBox;
class QComboBox;
class QDialog;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTabBar;
class QToolBar;
class QToolButton;

// The workbench's controls, made one way. Each gets an accessible name, and a tooltip that names its key.
namespace triptych::ui {

/// For a tooltip: `Solve (F5)`.
QString withKeyOf(const QAction& action, const QString& text);
/// `iconName` may be empty.
QAction* makeAction(QObject* owner, const QString& iconName, const QString& text,
                    const QKeySequence& key = {});
/// The same, and it does `act` when it is triggered.
QAction* makeAction(QObject* owner, const QString& iconName, const QString& text, const QKeySequence& key,
                    std::function<void()> act);
/// An action that is on or off.
QAction* makeSwitch(QObject* owner, const QString& text, const QKeySequence& key = {});
/// The same, remembered between runs under `settingsKey`.
QAction* makeSwitch(QObject* owner, const QString& text, const QKeySequence& key, const QString& settingsKey,
                    bool initiallyOn);
/// Says what it does, on a line under its name and key.
void extendToolTip(QAction* action, const QString& effect);

/// An entry that opens a menu of `actions`, among which null stands for a separator.
QAction* makeSubmenu(QWidget* owner, const QString& title, const QList<QAction*>& actions);

// These follow their action.
QToolButton* makeToolButton(QAction* action);
QPushButton* makeButton(QAction* action);
QCheckBox* makeCheckBox(QAction* action);

QToolBar* makeToolBar(const QString& name);
/// Adds a button that opens its action's menu at once.
QToolButton* addMenuButton(QToolBar& bar, QAction* action);
/// Adds a button with its text beside its icon.
void addLabelledButton(QToolBar& bar, QAction* action);

/// Tabs that look like the mode switch.
QTabBar* makeSwitchBar(const QString& name);
QComboBox* makeComboBox(const QString& name, const QStringList& items = {});
QProgressBar* makeProgressBar(const QString& name);
/// Its items stand in a grid, and it takes the arrow keys.
QListWidget* makePictureList(const QString& name);

/// Changes its value only when typing is done, and lets the wheel scroll past it.
QSpinBox* makeSpinBox(const QString& name, int lowest, int highest);
/// Shows a value without a signal, and leaves typing alone if the value is the same.
template <typename SpinBox, typename Value>
void setQuietly(SpinBox* box, Value value) {
    const QSignalBlocker quiet(box);
    if (box->value() != value)
        box->setValue(value);
}
/// Keeps the wheel from changing a control that the pointer merely crosses.
void ignoreWheelUnlessFocused(QWidget* control);

enum class LabelRole { Plain, Muted, Heading, Error };
/// Wraps its words, and never reads its text as markup.
QLabel* makeLabel(const QString& text = {}, LabelRole role = LabelRole::Plain);
/// The same on one line.
QLabel* makeOneLineLabel(LabelRole role = LabelRole::Plain);
/// Shows an error label with `message`, or hides it if that is empty.
void showMessage(QLabel* label, const QString& message);
/// Shows the refusal as an error, or if that is empty the news.
void showOutcome(QLabel* label, const QString& refusal, const QString& news);

/// A field with its name before it, level with the field's first line.
QWidget* makeFieldRow(const QString& name, QWidget* field);
QWidget* makeCard();
QWidget* makeRule();

/// Sets a property that the style sheet reads.
void setStyleProperty(QWidget* widget, const char* name, const QString& value);

/// Shows why a field's text was refused, or with an empty message that it no longer is.
void showRefusal(QWidget* field, QLabel* label, const QString& message);
bool holdsRefusedText(const QWidget* field);

/// They accept or reject the dialog.
QDialogButtonBox* makeDialogButtons(QDialog* dialog,
                                    QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                                QDialogButtonBox::Cancel);
/// Asks over a dialog that is being cancelled, and closes it only if the user agrees.
void askToDiscard(QDialog* dialog, const QString& question);

/// Makes the field that is being typed in hand over its value, as it would on losing the focus.
void commitTyping();

/// The interface's font, so many times as large.
QFont scaledFont(double scale);
/// The system's fixed-width font, at the size of the interface's.
QFont monospaceFont();

} // namespace triptych::ui
