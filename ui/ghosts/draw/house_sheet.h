#pragma once

#include "ui/editing/sheet_holder.h"
#include "ui/ghosts/house_document.h"

namespace triptych::ui {

/// The current house as a sheet: each ghost is a figure of its start and its goal, and the spare ghosts and
/// the paths of an opened plan follow.
class HouseSheet : public SheetHolder {
public:
    explicit HouseSheet(HouseDocument& document) : document_(document) {}

    DocumentBase& document() const override { return document_; }
    int largestSide() const override { return ghosts::maxHouseSide; }
    Size size() const override { return document_.house().size(); }
    Sheet sheet() const override;
    QString draw(const QString& name, const Sheet& drawn) const override;
    std::string write(const Sheet& part) const override;
    std::optional<Sheet> read(std::string_view text) const override;

private:
    HouseDocument& document_;
};

} // namespace triptych::ui
