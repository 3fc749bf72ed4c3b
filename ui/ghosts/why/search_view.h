#pragma once

#include "core/ghosts/insight/textbook.h"
#include "core/ghosts/saved_houses.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/why/exhibit.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace triptych::ui {

/// The textbook searches on a house: which two to watch, and what each of them took.
class SearchView : public QObject {
    Q_OBJECT

public:
    SearchView();

    QWidget* page() const { return page_; }
    std::vector<DerivedBase*> values() { return {&traces_, &singleSteps_}; }

    /// Also brings the page up to date. The house must have ghosts.
    Exhibit exhibit(const ghosts::SharedHouse& house);
    void release();
    /// Single steps begin where the timeline stands.
    void showStep(int step) { step_ = step; }

signals:
    /// The user wants to see something else.
    void chosen();

private:
    static constexpr int methodCount = static_cast<int>(ghosts::allTextbooks.size());
    /// A house, how many of its first ghosts take part, the method and, for single steps, the first of them.
    using Run = std::tuple<ghosts::SharedHouse, int, ghosts::Textbook, std::optional<int>>;
    using Traces = Derived<Run, ghosts::SearchTrace>;

    static Traces::Rules traceRules();
    void toggleSingleSteps(bool isOn);

    void buildPage();
    void fillTable();
    Verdict verdict() const;

    QWidget* page_;
    std::array<QComboBox*, 2> choosers_{};
    /// By method: expanded, and stored.
    std::array<std::array<QLabel*, 2>, methodCount> counts_{};
    QLabel* note_;
    QCheckBox* singleStepsBox_;
    Traces traces_{traceRules()};
    Traces singleSteps_{traceRules()};
    std::optional<ghosts::SharedHouse> house_;
    int step_ = 0;
    /// The expansions before the first single step.
    int firstSingleStep_ = 0;
    /// The two traces on the timeline.
    std::shared_ptr<const std::array<std::shared_ptr<const ghosts::SearchTrace>, 2>> watched_;
};

} // namespace triptych::ui
