#pragma once

#include "core/common/mark.h"
#include "ui/frame/mode.h"
#include "ui/frame/tab.h"
#include "ui/widgets/finding_list.h"
#include "ui/widgets/side_by_side.h"

class QBoxLayout;

namespace triptych::ui {

/// Looking at somebody else's answer, which goes the same way in every tab: the mark is the headline, the
/// faults are listed and drawn, and ours can stand beside it. It is offered only while the document holds
/// such an answer.
class CheckMode : public Mode {
    Q_OBJECT

public:
    bool isOffered() const override = 0;

    static Tone toneOf(Mark mark);
    /// Under the mark's badge.
    static Verdict verdictOf(Mark mark, const QString& headline, const QString& detail);
    /// `1 fault`, `2 faults`.
    static QString countOfFaults(std::size_t faults);
    /// `write` runs on a worker, and only once the answer `isChecked`.
    static TextExport marksExport(std::function<std::string()> write, bool isChecked);

protected:
    CheckMode(TabFrame& tab, const QString& settingsGroup, const QString& stepName);

    /// Takes the answer out of the document, in one edit.
    virtual void closeAnswer() = 0;
    /// Brings its place and its step into view. A refresh() comes first.
    virtual void showFault(int index) = 0;

    /// The first page's column, to add to under the list of faults.
    QBoxLayout& answerPage() const { return *answerPage_; }
    void presentFaults(std::vector<FindingList::Finding> faults);
    std::optional<int> chosenFault() const { return faults_->chosen(); }
    /// Shows their answer, and beside it ours if there is one and the user wants it. The timeline gets the
    /// longer length.
    void presentScenes(const Panel& theirs, const std::optional<Panel>& ours);
    QAction* sideBySideAction() const { return showsOurs_; }

    void run() override;
    void leave() override;

private:
    FindingList* faults_;
    QBoxLayout* answerPage_;
    QAction* showsOurs_;
    std::optional<QRect> fitted_;
};

} // namespace triptych::ui
