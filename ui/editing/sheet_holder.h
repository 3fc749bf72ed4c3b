#pragma once

#include "ui/editing/sheet.h"

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace triptych::ui {

class DocumentBase;

/// A tab's current puzzle as a sheet.
class SheetHolder {
public:
    virtual ~SheetHolder() = default;

    virtual DocumentBase& document() const = 0;
    virtual int largestSide() const = 0;
    virtual Size size() const = 0;
    virtual Sheet sheet() const = 0;
    /// Replaces all that the stroke in progress has done, or changes nothing and returns why not.
    virtual QString draw(const QString& name, const Sheet& drawn) const = 0;

    /// In the tab's own text format.
    virtual std::string write(const Sheet& part) const = 0;
    /// Nothing for a text of several puzzles. Throws InputError.
    virtual std::optional<Sheet> read(std::string_view text) const = 0;
};

} // namespace triptych::ui
