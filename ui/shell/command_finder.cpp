#include "ui/shell/command_finder.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace triptych::ui {
namespace {

/// The lower the better; nothing unless each word is in its name or its place.
std::optional<int> rankOf(const Command& command, const QString& sought) {
    const auto holdsAllWords = [words = sought.split(' ')](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (!holdsAllWords(command.name + ' ' + command.place))
        return std::nullopt;
    const int likeness = command.name.compare(sought, Qt::CaseInsensitive) == 0 ? 0
                         : command.name.startsWith(sought, Qt::CaseInsensitive) ? 1
                         : holdsAllWords(command.name)                          ? 2
                                                                                : 3;
    return command.isEnabled ? likeness : 4 + likeness;
}

} // namespace

CommandFinder::CommandFinder(QWidget* parent, const Commands& commands)
    : QDialog(parent), sought_(new QLineEdit), matches_(new QTreeWidget) {
    std::set<QString> names;
    for (const Command& command : commands) {
        // A button has no key of its own, and often repeats an entry of a menu.
        const bool isNewName = names.insert(command.name).second;
        if (isNewName || (!command.key.isEmpty() && std::ranges::none_of(commands_, [&](const Command& kept) {
                return kept.name == command.name && kept.key == command.key;
            })))
            commands_.push_back(command);
    }
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find a Command"));
    resize(620, 400);
    sought_->setAccessibleName(tr("Command"));
    sought_->setPlaceholderText(tr("Type a few letters of a command, such as “heat” or “booklet”"));
    sought_->addAction(icon("search", &Theme::mutedText), QLineEdit::LeadingPosition);
    sought_->installEventFilter(this);
    matches_->setAccessibleName(tr("Commands"));
    matches_->setColumnCount(3);
    matches_->setHeaderHidden(true);
    matches_->setRootIsDecorated(false);
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->header()->setStretchLastSection(false);
    matches_->header()->setSectionResizeMode(QHeaderView::Stretch);
    matches_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    setLayout(makeColumn({sought_, matches_}));
    connect(sought_, &QLineEdit::textChanged, this, &CommandFinder::showMatches);
    connect(sought_, &QLineEdit::returnPressed, this, &CommandFinder::runChosen);
    connect(matches_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (!item->isDisabled())
            runChosen();
    });
    showMatches();
}

void CommandFinder::showMatches() {
    std::multimap<int, int> byRank;
    for (int index = 0; index < std::ssize(commands_); ++index)
        if (const auto rank = rankOf(commands_[index], sought_->text().simplified()))
            byRank.emplace(*rank, index);
    matches_->clear();
    for (const auto& [rank, index] : byRank) {
        const Command& command = commands_[index];
        auto* row = new QTreeWidgetItem(
            matches_, {command.name, command.place, command.key.toString(QKeySequence::NativeText)});
        row->setData(0, Qt::UserRole, index);
        row->setDisabled(!command.isEnabled);
        for (const int column : {1, 2})
            row->setForeground(column, Theme::current().mutedText);
    }
    if (byRank.empty())
        (new QTreeWidgetItem(matches_, {tr("No command has that name.")}))->setDisabled(true);
    if (!matches_->topLevelItem(0)->isDisabled())
        matches_->setCurrentItem(matches_->topLevelItem(0));
}

void CommandFinder::runChosen() {
    const QTreeWidgetItem* chosen = matches_->currentItem();
    if (!chosen || chosen->isDisabled() || !isVisible())
        return;
    QTimer::singleShot(0, parentWidget(), commands_[chosen->data(0, Qt::UserRole).toInt()].run);
    accept();
}

bool CommandFinder::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(matches_, event);
    return true;
}

} // namespace triptych::ui
