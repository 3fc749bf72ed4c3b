#include "ui/editing/selection.h"

#include <algorithm>

namespace triptych::ui {

void Selection::select(const QRect& cells) {
    floating_.reset();
    if (std::exchange(area_, cells) != cells)
        emit changed();
}

void Selection::pickUp() {
    const Sheet sheet = holder_.sheet();
    if (floating_ && floating_->shown == sheet)
        floating_->toPickUp = floating_->toHere;
    else
        floating_ = {area(), std::bind_front(withAreaMoved, sheet, area())};
}

void Selection::pickUp(const Sheet& part) {
    floating_ = {part.bounds(), std::bind_front(stamped, holder_.sheet(), part)};
}

QString Selection::move(const QString& name, const QTransform& motion) {
    if (!floating_)
        return {};
    QTransform whole = floating_->toPickUp * motion;
    const QRect wanted = imageOf(floating_->source, whole);
    const QSize slack = bounds().size() - wanted.size();
    if (!slack.isValid())
        return tr("%1 × %2 cells do not fit here. Make the puzzle larger first.")
            .arg(wanted.width())
            .arg(wanted.height());
    whole *= QTransform::fromTranslate(std::clamp(wanted.x(), 0, slack.width()) - wanted.x(),
                                       std::clamp(wanted.y(), 0, slack.height()) - wanted.y());
    if (QString refusal = holder_.draw(name, floating_->putDown(whole)); !refusal.isEmpty())
        return refusal;
    floating_->toHere = whole;
    floating_->shown = holder_.sheet();
    area_ = imageOf(floating_->source, whole);
    emit changed();
    return {};
}

void Selection::putBack() {
    if (!floating_)
        return;
    floating_->toHere = floating_->toPickUp;
    floating_->shown = holder_.sheet();
    area_ = imageOf(floating_->source, floating_->toHere);
    emit changed();
}

} // namespace triptych::ui
