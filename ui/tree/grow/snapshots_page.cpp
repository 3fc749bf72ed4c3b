#include "ui/tree/grow/snapshots_page.h"

#include "core/tree/season_list.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace triptych::ui {

SnapshotsPage::SnapshotsPage(TreeDocument& document, QAction* bookmark, QAction* sideBySide)
    : document_(document), list_(new QLineEdit), error_(makeLabel({}, LabelRole::Error)),
      commonScale_(new QCheckBox(tr("Common scale"))) {
    list_->setAccessibleName(tr("Snapshot seasons"));
    list_->setPlaceholderText(tr("such as [10,20,50]"));
    connect(list_, &QLineEdit::editingFinished, this, &SnapshotsPage::readList);
    commonScale_->setToolTip(tr("Give every snapshot the width and height of the largest"));
    connect(commonScale_, &QCheckBox::clicked, this, [this](bool on) {
        document_.edit(tr("Change Scale"), [on](tree::SavedTree& saved) { saved.commonScale = on; });
    });

    auto* exports = new QHBoxLayout;
    for (const auto& offer : {std::pair(tr("One File…"), TreeTexts::snapshotsTitle()),
                              std::pair(tr("A File Each…"), TreeTexts::separateSnapshotsTitle())}) {
        auto* button = new QPushButton(offer.first);
        connect(button, &QPushButton::clicked, this, [this, offer] { emit exportRequested(offer.second); });
        exports->addWidget(button);
    }

    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(makeLabel(tr("Seasons to keep"), LabelRole::Heading));
    column->addWidget(list_);
    column->addWidget(error_);
    column->addWidget(makeButton(bookmark));
    column->addWidget(makeCheckBox(sideBySide));
    column->addWidget(commonScale_);
    column->addWidget(makeRule());
    column->addWidget(makeLabel(tr("Export as text"), LabelRole::Heading));
    column->addLayout(exports);
    column->addStretch();
    connect(&document, &DocumentBase::changed, this, &SnapshotsPage::followDocument);
    followDocument();
}

void SnapshotsPage::readList() {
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

void SnapshotsPage::followDocument() {
    const tree::SavedTree& saved = document_.state();
    list_->setText(saved.snapshots.empty() ? QString()
                                           : QString::fromStdString(tree::writeSeasonList(saved.snapshots)));
    showRefusal(list_, error_, {});
    commonScale_->setChecked(saved.commonScale);
}

} // namespace triptych::ui
