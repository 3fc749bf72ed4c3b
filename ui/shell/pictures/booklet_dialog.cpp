#include "ui/shell/pictures/booklet_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace triptych::ui {

BookletDialog::BookletDialog(QWidget* parent, Booklet booklet, const QString& title)
    : PreviewDialog(parent, tr("Booklet"), 1120), pages_{std::move(booklet)}, title_(new QLineEdit(title)),
      question_(new QPlainTextEdit(pages_.booklet.question)), density_(new QComboBox),
      solutions_(new QComboBox) {
    question_->setTabChangesFocus(true);
    density_->addItems({"1", "2", "4", "6"});
    density_->setCurrentIndex(std::min(static_cast<int>(pages_.booklet.tasks.size()), 3) - 1);
    solutions_->addItems({tr("At the back"), tr("In a file of their own"), tr("Left out")});
    auto* form = new QFormLayout;
    for (const auto& [name, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Title"), title_},
                                                             {tr("Question"), question_},
                                                             {tr("Tasks on a page"), density_},
                                                             {tr("Solutions"), solutions_}}) {
        field->setAccessibleName(name);
        form->addRow(name, field);
    }
    buildAround(form);
    connect(title_, &QLineEdit::textChanged, this, &BookletDialog::follow);
    connect(question_, &QPlainTextEdit::textChanged, this, &BookletDialog::follow);
    for (const QComboBox* box : {density_, solutions_})
        connect(box, &QComboBox::currentIndexChanged, this, &BookletDialog::follow);
    follow();
}

BookletDialog::Solutions BookletDialog::solutions() const {
    return static_cast<Solutions>(solutions_->currentIndex());
}

void BookletDialog::follow() {
    pages_.title = title_->text();
    pages_.booklet.question = question_->toPlainText();
    pages_.tasksOnAPage = density_->currentText().toInt();
    const bool hasSolutions = solutions() != Solutions::LeftOut;
    const std::vector<BookletTask>& tasks = pages_.booklet.tasks;
    const auto unsolved = std::ranges::find(tasks, QString(), &BookletTask::answer);
    const bool isBlocked = hasSolutions && unsolved != tasks.end();
    present(pages_.sample(hasSolutions),
            isBlocked ? tr("Task %L1 has no answer yet. Press Solve All first, or leave the solutions out.")
                            .arg(unsolved - tasks.begin() + 1)
                      : QString(),
            tr("Tasks: %L1. A4 pages: %L2.")
                .arg(tasks.size())
                .arg((hasSolutions ? 2 : 1) * pages_.pagesOfPart()));
}

} // namespace triptych::ui
