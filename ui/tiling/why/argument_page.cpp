#include "ui/tiling/why/argument_page.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>

namespace triptych::ui {

ArgumentPage::ArgumentPage()
    : list_(new QListWidget), text_(makeLabel()), figures_(makeReadOnlyBars(tr("Figures"))),
      step_(makeLabel({}, LabelRole::Heading)) {
    step_->setWordWrap(true);
    list_->setAccessibleName(tr("Arguments"));
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::TabFocus);
    layOutPage(this, {list_, text_, figures_, step_, spacer()});
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        showChosen();
        emit choiceChanged();
    });
    present({});
}

void ArgumentPage::present(std::vector<Argument> arguments, bool keepsChoice) {
    const QString before = keepsChoice && chosen() ? chosen()->title : QString();
    arguments_ = std::move(arguments);
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Argument& argument : arguments_)
        list_->addItem(argument.isDecisive ? tr("%1 (decisive)").arg(argument.title) : argument.title);
    const auto same = std::ranges::find(arguments_, before, &Argument::title);
    list_->setCurrentRow(same == arguments_.end() ? 0 : static_cast<int>(same - arguments_.begin()));
    list_->setVisible(!arguments_.empty());
    list_->setFixedHeight(list_->count() * std::max(list_->sizeHintForRow(0), 0) + 2 * list_->frameWidth() +
                          2);
    showChosen();
}

const Argument* ArgumentPage::chosen() const {
    return list_->currentRow() < 0 ? nullptr : &arguments_[list_->currentRow()];
}

void ArgumentPage::showChosen() {
    const Argument* argument = chosen();
    showMessage(text_, argument ? argument->text : QString());
    figures_->setVisible(argument && !argument->bars.empty());
    if (argument)
        figures_->present(argument->bars);
    showStep(0);
}

void ArgumentPage::showStep(int step) {
    showMessage(step_, chosen() ? chosen()->steps.value(step) : QString());
}

} // namespace triptych::ui
