#include "ui/ghosts/house_document.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "ui/ghosts/house_edits.h"

namespace triptych::ui {

HouseDocument::HouseDocument() {
    replace({}, {{blankHouse()}});
    startAfresh(name(), {});
    connect(this, &DocumentBase::strokeFinished, this, [this] {
        if (!loss_.isEmpty())
            emit dropped(std::exchange(loss_, {}));
    });
}

bool HouseDocument::isBlank() const {
    return state().houses == std::vector{blankHouse()};
}

QString HouseDocument::titleOf(int index) const {
    const QString number = QString::number(index + 1);
    const std::string& given = state().houses[index].name;
    return given.empty() ? tr("House %1").arg(number)
                         : tr("House %1 (%2)").arg(number, QString::fromStdString(printable(given)));
}

void HouseDocument::adjust() {
    HouseList::adjust();
    const std::pair cast(currentIndex(), house().ghostCount());
    if (std::exchange(cast_, cast) != cast)
        selected_.reset();
    loss_ = isInStroke() ? lossOfStroke() : QString();
}

QString HouseDocument::lossOfStroke() const {
    const ghosts::SavedHouse& before = stateBeforeStroke().houses[currentIndex()];
    const auto spares = std::ssize(before.spareGhosts) - std::ssize(currentPuzzle().spareGhosts);
    QStringList lost;
    if (spares > 0)
        lost.append(spares == 1 ? tr("1 ghost that was not in play")
                                : tr("%L1 ghosts that were not in play").arg(spares));
    if (before.plans.size() > currentPuzzle().plans.size())
        lost.append(before.plans.size() == 1 ? tr("the opened plan") : tr("some of the opened plans"));
    return lost.isEmpty() ? QString()
                          : tr("That edit left no room for %1. Undo brings back what was dropped.")
                                .arg(lost.join(tr(" and ")));
}

void HouseDocument::select(std::optional<int> ghost) {
    if (std::exchange(selected_, ghost) != ghost)
        emit selectionChanged();
}

QString HouseDocument::editList(const QString& name, const std::function<int(ghosts::SavedHouses&)>& change) {
    ghosts::SavedHouses next = state();
    const int shown = change(next);
    if (QString refusal = whyTooLarge(next); !refusal.isEmpty())
        return refusal;
    replace(name, std::move(next));
    setCurrentIndex(shown);
    return {};
}

QString HouseDocument::editCurrent(const QString& name, const PuzzleChange& change) {
    ghosts::SavedHouse next = currentPuzzle();
    change(next);
    if (const auto fault = ghosts::whyMalformed(*next.house))
        return QString::fromStdString(*fault);
    return editList(name, [&](ghosts::SavedHouses& saved) {
        saved.houses[currentIndex()] = std::move(next);
        return currentIndex();
    });
}

void HouseDocument::draw(const QString& name, const ghosts::SharedHouse& drawn) {
    extendStroke(name, onCurrent([&](ghosts::SavedHouse& saved) { saved.house = drawn; }));
}

QString HouseDocument::whyTooLarge(const ghosts::SavedHouses& saved) {
    if (saved.houses.size() > ghosts::SavedHouses::maxHouses)
        return tr("A document has a limit of %L1 houses.").arg(ghosts::SavedHouses::maxHouses);
    if (ghosts::savedSizeBound(saved) > maxFileBytes)
        return tr("The document would be too large to save: a file has a limit of %1 MiB.")
            .arg(maxFileBytes >> 20);
    return {};
}

} // namespace triptych::ui
