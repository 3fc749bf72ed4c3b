#pragma once

#include "core/ghosts/insight/textbook.h"
#include "core/ghosts/saved_houses.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/why/exhibit.h"

class QComboBox;
class QLabel;

namespace triptych::ui {

/// The textbook searches on a house: which two to watch, and what each of them took.
class SearchView : public QObject {
    Q_OBJECT

public:
    SearchView();

    QWidget& page() const { return *page_; }
    DerivedBase& traces() { return traces_; }

    /// Also brings the page up to date. The house must have ghosts.
    Exhibit exhibit(const ghosts::SharedHouse& house);
    void release() { traces_.release(); }

signals:
    /// The user wants to see something else.
    void chosen();

private:
    static constexpr int methodCount = static_cast<int>(ghosts::allTextbooks.size());
    /// A house, how many of its first ghosts take part, and the method.
    using Run = std::tuple<ghosts::SharedHouse, int, ghosts::Textbook>;

    static QString nameOf(int method);
    void buildPage();
    void fillTable();
    Verdict verdict() const;

    QWidget* page_;
    std::array<QComboBox*, 2> choosers_{};
    /// By method: expanded, and stored.
    std::array<std::array<QLabel*, 2>, methodCount> counts_{};
    QLabel* note_;
    Derived<Run, ghosts::SearchTrace> traces_;
    /// The two traces on the timeline.
    std::shared_ptr<const std::array<std::shared_ptr<const ghosts::SearchTrace>, 2>> watched_;
};

} // namespace triptych::ui
