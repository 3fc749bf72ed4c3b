#include "ui/ghosts/house_document.h"

#include "core/common/text_decoding.h"
#include "ui/ghosts/house_edits.h"

#include <algorithm>

namespace triptych::ui {

HouseDocument::HouseDocument() : Document({{blankHouse()}}), previous_(snapshot()) {
    connect(this, &DocumentBase::changed, this, &HouseDocument::followChange);
}

void HouseDocument::turnTo(int index) {
    if (index == index_)
        return;
    endStroke();
    index_ = index;
    selected_.reset();
    emit updated();
}

void HouseDocument::select(std::optional<int> ghost) {
    if (std::exchange(selected_, ghost) != ghost)
        emit selectionChanged();
}

QString HouseDocument::editList(const QString& name, const std::function<int(ghosts::SavedHouses&)>& change) {
    ghosts::SavedHouses next = state();
    const int wanted = change(next);
    if (QString refusal = whyTooLarge(next); !refusal.isEmpty())
        return refusal;
    indexAfterEdit_ = wanted;
    replace(name, std::move(next));
    indexAfterEdit_.reset();
    turnTo(wanted);
    return {};
}

QString HouseDocument::editEntry(const QString& name,
                                 const std::function<void(ghosts::SavedHouse&)>& change) {
    ghosts::SavedHouse next = entry();
    change(next);
    if (const auto fault = ghosts::whyMalformed(*next.house))
        return QString::fromStdString(*fault);
    return editList(name, [&](ghosts::SavedHouses& saved) {
        saved.houses[index_] = std::move(next);
        return index_;
    });
}

void HouseDocument::draw(const QString& name, ghosts::SharedHouse drawn) {
    extendStroke(name, [&](ghosts::SavedHouses& saved) { saved.houses[index_].house = std::move(drawn); });
}

QString HouseDocument::whyTooLarge(const ghosts::SavedHouses& saved) {
    if (saved.houses.size() > ghosts::SavedHouses::maxHouses)
        return tr("A document has a limit of %L1 houses.").arg(ghosts::SavedHouses::maxHouses);
    if (ghosts::savedSizeBound(saved) > maxFileBytes)
        return tr("The document would be too large to save: a file has a limit of %1 MiB.")
            .arg(maxFileBytes >> 20);
    return {};
}

void HouseDocument::followChange() {
    const auto before = std::exchange(previous_, snapshot());
    const auto& houses = state().houses;
    const int indexBefore = index_;
    if (indexAfterEdit_)
        index_ = *indexAfterEdit_;
    else if (const auto [now, then] = std::ranges::mismatch(houses, before->houses);
             now != houses.end() || then != before->houses.end())
        index_ = std::min(static_cast<int>(now - houses.begin()), count() - 1);
    if (index_ != indexBefore || house().ghostCount() != before->houses[indexBefore].house->ghostCount())
        selected_.reset();
    emit updated();
}

} // namespace triptych::ui
