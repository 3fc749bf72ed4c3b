#pragma once

#include "ui/editing/sheet_holder.h"
#include "ui/tiling/tiling_document.h"

namespace triptych::ui {

/// The current board as a sheet, with its pins as rigid figures.
class BoardSheet : public SheetHolder {
public:
    explicit BoardSheet(TilingDocument& document) : document_(document) {}

    DocumentBase& document() const override { return document_; }
    int largestSide() const override { return tiling::maxBoardSide; }
    Size size() const override { return document_.puzzle().board.size(); }
    Sheet sheet() const override;
    QString draw(const QString& name, const Sheet& drawn) const override;
    std::string write(const Sheet& part) const override;
    std::optional<Sheet> read(std::string_view text) const override;

private:
    TilingDocument& document_;
};

} // namespace triptych::ui
