#include "ui/frame/check_mode.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid_canvas.h"

#include <QAction>
#include <QCheckBox>

#include <algorithm>
#include <utility>

namespace triptych::ui {

CheckMode::CheckMode(TabFrame& tab, const QString& settingsGroup, const QString& stepName)
    : Mode(tab, {tr("Check"), tr("See where the opened answer goes wrong"), settingsGroup, stepName,
                 tr("Next Fault")}),
      faults_(new FindingList(tr("Faults"))), answerPage_(layOutPage(new QWidget, {{faults_, 100}})),
      showsOurs_(makeSwitch(this, tr("Show ours beside it"), Qt::Key_B, settingsGroup + "/showsOurs", true)) {
    faults_->yieldHeight();
    addPage(answerPage_->parentWidget(), tr("Answer"));
    QAction* close = makeAction(this, {}, tr("Close Answer"), {}, [this] { closeAnswer(); });
    banner().addButton(close);
    banner().addOption(makeCheckBox(showsOurs_));
    addCommands({close});
    addViewOption(showsOurs_);
    connect(faults_, &FindingList::findingChosen, this, [this](int index) {
        update();
        showFault(index);
    });
}

Tone CheckMode::toneOf(Mark mark) {
    return mark == Mark::Best || mark == Mark::Plausible ? Tone::Proved
           : mark == Mark::Wrong                         ? Tone::Impossible
                                                         : Tone::Warning;
}

Verdict CheckMode::verdictOf(Mark mark, const QString& headline, const QString& detail) {
    const QStringList badges{tr("Their answer is the best"), tr("Their answer is legal"),
                             tr("Their answer is plausible"), tr("Their answer is wrong"),
                             tr("Their answer is not settled")};
    return {toneOf(mark), badges[static_cast<int>(mark)], headline, detail};
}

QString CheckMode::countOfFaults(std::size_t faults) {
    return faults == 1 ? tr("1 fault") : tr("%L1 faults").arg(faults);
}

TextExport CheckMode::marksExport(std::function<std::string()> write, bool isChecked) {
    return {
        .title = tr("The Marks"),
        .files = {{".txt", [write = std::move(write)](const QString&, const Budget&) { return write(); }}},
        .obstacle = isChecked ? QString() : tr("The answer is still being checked."),
        .nameEnding = "-marks"};
}

void CheckMode::presentFaults(std::vector<FindingList::Finding> faults) {
    runAction()->setText(faults.empty() ? tr("Play It") : tr("Next Fault"));
    faults_->present(std::move(faults));
}

void CheckMode::presentScenes(const Panel& theirs, const std::optional<Panel>& ours) {
    const bool showsBoth = ours && showsOurs_->isChecked();
    const auto scene = showsBoth ? std::make_shared<const SideBySide>(theirs, *ours) : theirs.scene;
    const int steps = std::max(theirs.steps, showsBoth ? ours->steps : 0);
    setScene(scene);
    showsOurs_->setEnabled(ours.has_value());
    if (timeline().length() != steps) {
        const int step =
            timeline().step() == timeline().length() ? steps : std::min(timeline().step(), steps);
        timeline().setLength(steps);
        timeline().jumpTo(step);
    }
    if (const QRect bounds = scene->bounds(steps); std::exchange(fitted_, bounds) != bounds)
        canvas().fit();
}

void CheckMode::run() {
    showPage(answerPage_->parentWidget());
    if (!faults_->findings().empty())
        return faults_->chooseNext();
    timeline().jumpTo(0);
    timeline().play();
}

void CheckMode::leave() {
    fitted_.reset();
    canvas().fit();
}

} // namespace triptych::ui
