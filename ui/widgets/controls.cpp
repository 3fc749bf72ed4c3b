#include "ui/widgets/controls.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStyle>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace triptych::ui {
namespace {

constexpr QSize toolIconSize(20, 20);

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

/// A menu takes the pointer from its button without a word, which would leave the button lit.
void openMenuAtOnce(QToolButton* button, const QAction* action) {
    button->setPopupMode(QToolButton::InstantPopup);
    if (const QMenu* menu = action->menu())
        QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
            button->setAttribute(Qt::WA_UnderMouse, false);
            button->update();
        });
}

void follow(QAbstractButton* button, QAction* action) {
    const auto update = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
        // Showing a button that has no parent yet would make a window of it.
        if (!action->isVisible() || button->parentWidget())
            button->setVisible(action->isVisible());
    };
    update();
    QObject::connect(action, &QAction::changed, button, update);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

} // namespace

QString withKeyOf(const QAction& action, const QString& text) {
    return QString("%1 (%2)").arg(text, action.shortcut().toString(QKeySequence::NativeText));
}

QAction* makeAction(QObject* owner, const QString& iconName, const QString& text, const QKeySequence& key) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, owner);
    // Newer versions of Qt would leave the dots off its button.
    if (text.endsWith("…"))
        action->setIconText(QString(text).remove('&'));
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(withKeyOf(*action, action->iconText()));
    return action;
}

QAction* makeAction(QObject* owner, const QString& iconName, const QString& text, const QKeySequence& key,
                    std::function<void()> act) {
    QAction* action = makeAction(owner, iconName, text, key);
    // Not in the owner's name: a menu cuts its connections to an action that it moves.
    QObject::connect(action, &QAction::triggered, action, std::move(act));
    return action;
}

QAction* makeSwitch(QObject* owner, const QString& text, const QKeySequence& key) {
    QAction* action = makeAction(owner, {}, text, key);
    action->setCheckable(true);
    return action;
}

QAction* makeSwitch(QObject* owner, const QString& text, const QKeySequence& key, const QString& settingsKey,
                    bool initiallyOn) {
    QAction* action = makeSwitch(owner, text, key);
    action->setChecked(QSettings().value(settingsKey, initiallyOn).toBool());
    QObject::connect(action, &QAction::toggled, action,
                     [settingsKey](bool on) { QSettings().setValue(settingsKey, on); });
    return action;
}

void extendToolTip(QAction* action, const QString& effect) {
    action->setToolTip(action->toolTip() + '\n' + effect);
}

QAction* makeSubmenu(QWidget* owner, const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, owner);
    for (QAction* action : actions)
        menu->addAction(action ? action : menu->addSeparator());
    return menu->menuAction();
}

QToolButton* makeToolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize(toolIconSize);
    openMenuAtOnce(button, action);
    return button;
}

QPushButton* makeButton(QAction* action) {
    auto* button = new QPushButton;
    button->setIcon(action->icon());
    follow(button, action);
    return button;
}

QCheckBox* makeCheckBox(QAction* action) {
    auto* box = new QCheckBox;
    follow(box, action);
    return box;
}

QToolBar* makeToolBar(const QString& name) {
    auto* bar = new QToolBar(name);
    bar->setAccessibleName(name);
    bar->setIconSize(toolIconSize);
    bar->findChild<QToolButton*>()->setAccessibleName(tr("More"));
    return bar;
}

QToolButton* addMenuButton(QToolBar& bar, QAction* action) {
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    openMenuAtOnce(button, action);
    return button;
}

void addLabelledButton(QToolBar& bar, QAction* action) {
    addMenuButton(bar, action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QTabBar* makeSwitchBar(const QString& name) {
    auto* bar = new QTabBar;
    bar->setObjectName("modes");
    bar->setAccessibleName(name);
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->setUsesScrollButtons(false);
    return bar;
}

QComboBox* makeComboBox(const QString& name, const QStringList& items) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

QProgressBar* makeProgressBar(const QString& name) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(name);
    bar->setTextVisible(false);
    return bar;
}

QListWidget* makePictureList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setProperty("usesArrowKeys", true);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    return list;
}

QSpinBox* makeSpinBox(const QString& name, int lowest, int highest) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(lowest, highest);
    box->setKeyboardTracking(false);
    ignoreWheelUnlessFocused(box);
    return box;
}

void ignoreWheelUnlessFocused(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

QLabel* makeLabel(const QString& text, LabelRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(role != LabelRole::Heading);
    constexpr std::array roleNames{"plain", "muted", "heading", "error"};
    label->setProperty("role", roleNames[static_cast<int>(role)]);
    if (role == LabelRole::Error && text.isEmpty())
        label->hide();
    return label;
}

QLabel* makeOneLineLabel(LabelRole role) {
    QLabel* label = makeLabel({}, role);
    label->setWordWrap(false);
    return label;
}

void showMessage(QLabel* label, const QString& message) {
    label->setText(message);
    label->setVisible(!message.isEmpty());
}

void showOutcome(QLabel* label, const QString& refusal, const QString& news) {
    setStyleProperty(label, "role", refusal.isEmpty() ? "muted" : "error");
    label->setText(refusal.isEmpty() ? news : refusal);
}

QWidget* makeFieldRow(const QString& name, QWidget* field) {
    auto* label = new QLabel(name);
    label->setMinimumHeight(label->fontMetrics().height() + 10);
    label->setBuddy(field);
    auto* holder = new QWidget;
    layOutRow(holder, {{label, 0, Qt::AlignTop}, {field, 1}});
    return holder;
}

QWidget* makeCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QWidget* makeRule() {
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    rule->setFixedHeight(1);
    return rule;
}

void setStyleProperty(QWidget* widget, const char* name, const QString& value) {
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void showRefusal(QWidget* field, QLabel* label, const QString& message) {
    setStyleProperty(field, "textState", message.isEmpty() ? "accepted" : "refused");
    showMessage(label, message);
}

bool holdsRefusedText(const QWidget* field) {
    return field->property("textState") == "refused";
}

QDialogButtonBox* makeDialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

void askToDiscard(QDialog* dialog, const QString& question) {
    auto* box =
        new QMessageBox(QMessageBox::Question, dialog->windowTitle(), question, QMessageBox::Discard, dialog);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(box->addButton(tr("Keep Editing"), QMessageBox::RejectRole));
    QObject::connect(box->button(QMessageBox::Discard), &QPushButton::clicked, dialog,
                     [dialog] { dialog->done(QDialog::Rejected); });
    box->open();
}

void commitTyping() {
    QWidget* field = QApplication::focusWidget();
    if (!field || !(qobject_cast<QLineEdit*>(field) || qobject_cast<QAbstractSpinBox*>(field) ||
                    field->inherits("QPlainTextEdit")))
        return;
    const QPointer<QWidget> survivor(field);
    field->clearFocus();
    if (survivor)
        survivor->setFocus();
}

QFont scaledFont(double scale) {
    QFont font;
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QFont monospaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Without a desktop theme the system's answer may be a proportional font.
    if (!QFontInfo(font).fixedPitch())
        font = QFont("monospace");
    font.setStyleHint(QFont::TypeWriter);
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return font;
}

} // namespace triptych::ui
