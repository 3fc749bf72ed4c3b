#include "ui/tree/grow/snapshots_row.h"

#include "core/tree/season_list.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace triptych::ui {

SnapshotsRow::SnapshotsRow(TreeDocument& document, QAction* bookmark, QAction* sideBySide)
    : document_(document), list_(new QLineEdit), error_(makeLabel({}, LabelRole::Error)),
      commonScale_(makeSwitch(this, tr("Snapshots at a Common Scale"))) {
    list_->setAccessibleName(tr("Snapshot seasons"));
    list_->setPlaceholderText(tr("such as [10,20,50]"));
    connect(list_, &QLineEdit::editingFinished, this, &SnapshotsRow::readList);
    connect(commonScale_, &QAction::triggered, this, [this](bool on) {
        document_.edit(tr("Change Scale"), [on](tree::SavedTree& saved) { saved.commonScale = on; });
    });

    QAction* exportAsOne = makeAction(this, {}, tr("Export as One File…"), {},
                                      [this] { emit exportRequested(TreeTexts::snapshotsTitle()); });
    QAction* exportEach = makeAction(this, {}, tr("Export as a File Each…"), {},
                                     [this] { emit exportRequested(TreeTexts::separateSnapshotsTitle()); });
    QAction* menu = makeSubmenu(this, tr("More for Snapshots"),
                                {bookmark, sideBySide, commonScale_, nullptr, exportAsOne, exportEach});
    menu->setIcon(icon("more"));
    QToolButton* button = makeToolButton(menu);
    button->setProperty("role", "slim");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    setFocusProxy(list_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(error_, 1, 0, 1, -1);
    connect(&document, &DocumentBase::changed, this, &SnapshotsRow::followDocument);
    followDocument();
}

void SnapshotsRow::readList() {
    if (!list_->isModified())
        return;
    try {
        const std::vector<int> seasons = tree::readSeasonList(list_->text().toStdString());
        document_.edit(tr("Change Snapshots"), [&](tree::SavedTree& saved) {
            saved.snapshots = seasons;
            for (const int season : seasons)
                saved.seasons = std::max(saved.seasons, season);
        });
        followDocument();
    } catch (const InputError& error) {
        showRefusal(list_, error_, describe(error));
        list_->setCursorPosition(error.column() - 1);
    }
}

void SnapshotsRow::followDocument() {
    const tree::SavedTree& saved = document_.state();
    list_->setText(saved.snapshots.empty() ? QString()
                                           : QString::fromStdString(tree::writeSeasonList(saved.snapshots)));
    showRefusal(list_, error_, {});
    commonScale_->setChecked(saved.commonScale);
}

} // namespace triptych::ui
