#include "ui/frame/play_mode.h"

#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>

#include <algorithm>

namespace triptych::ui {

PlayModeBase::PlayModeBase(TabFrame& tab, ModeInfo info, Pace pace)
    : Mode(tab, std::move(info)), pace_(pace), hint_(makeAction(this, "hint", tr("Hint"), Qt::Key_H)),
      finish_(makeAction(this, "finish", tr("Finish"), Qt::Key_F)),
      restart_(makeAction(this, "restart", tr("Restart"), Qt::Key_R)),
      showsVerdict_(makeSwitch(this, {}, tr("Show the verdict"), Qt::Key_V,
                               Mode::info().settingsGroup + "/verdict", true)) {
    connect(hint_, &QAction::triggered, this, &PlayModeBase::hint);
    connect(finish_, &QAction::triggered, this, &PlayModeBase::finish);
    connect(restart_, &QAction::triggered, this, &PlayModeBase::restart);
}

void PlayModeBase::addPlayCommands(const QList<QAction*>& own) {
    const QList<QAction*> shared{hint_, finish_, restart_};
    for (QAction* action : shared)
        addLabelledButton(toolBar(), action);
    addCommands(own + shared);
    banner().addOption(makeCheckBox(showsVerdict_));
    addViewOption(showsVerdict_);
}

void PlayModeBase::enablePlayCommands(bool canHelp, bool canRestart) {
    hint_->setEnabled(canHelp);
    finish_->setEnabled(canHelp);
    restart_->setEnabled(canRestart);
}

bool PlayModeBase::showsVerdict() const {
    return showsVerdict_->isChecked();
}

void PlayModeBase::playMoves(int from, int moves) {
    timeline().setLength(moves);
    timeline().setPace(std::max(pace_.slowest, moves / pace_.longest));
    timeline().jumpTo(std::min(from, moves));
    if (moves > from + 1)
        timeline().play();
    else
        timeline().glideTo(moves);
}

} // namespace triptych::ui
