#pragma once

#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/house_document.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace triptych::ui {

/// For problem setters: the contest's conditions that the house breaks, and the generator. Its actions()
/// belong in the menu.
class ContestPage : public QWidget {
    Q_OBJECT

public:
    explicit ContestPage(HouseDocument& document);

    void present(const std::shared_ptr<const HouseSurvey>& survey, Status solved);
    /// The bits of the conditions to mark on the canvas: the chosen one or all, and none while it is hidden.
    int shownMarks() const;

signals:
    void shownMarksChanged();

protected:
    void showEvent(QShowEvent*) override { emit shownMarksChanged(); }
    void hideEvent(QHideEvent*) override { emit shownMarksChanged(); }

private:
    void list(const std::vector<ghosts::BrokenCondition>& broken);

    HouseDocument& document_;
    QLabel* summary_;
    QListWidget* list_;
    QLabel* fileNote_;
};

} // namespace triptych::ui
