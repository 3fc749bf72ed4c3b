#include "ui/shell/notice_bar.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace triptych::ui {

NoticeBar::NoticeBar(Tone tone) : text_(makeLabel()), remedies_(new QHBoxLayout) {
    setProperty("role", "notice");
    setProperty("tone", iconNameOf(tone));
    auto* sign = new IconLabel(18);
    sign->setIcon(iconOf(tone));
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QAction* dismiss = makeAction(this, "close", tr("Dismiss"), {}, [this] { hide(); });

    layOutRow(this, {sign, {text_, 1}, remedies_, makeToolButton(dismiss)}, 8, {10, 4, 4, 4});
    hide();
}

void NoticeBar::announce(const QString& message, const std::vector<Remedy>& remedies) {
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const Remedy& remedy : remedies) {
        auto* button = new QPushButton(remedy.title);
        remedies_->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act = remedy.act] {
            hide();
            act();
        });
    }
    text_->setText(message);
    setAccessibleName(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString NoticeBar::message() const {
    return isHidden() ? QString() : text_->text();
}

} // namespace triptych::ui
