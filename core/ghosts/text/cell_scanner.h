#pragma once

#include "core/common/grid.h"
#include "core/common/text.h"

#include <string_view>
#include <vector>

namespace triptych::ghosts {

/// Walks over a line of a plan that lists cells such as `(1,4)` or `(1,4,X_PLUS)`.
class CellScanner {
public:
    /// What messages call things.
    struct Terms {
        std::string_view first;
        std::string_view second;
        std::string_view example;
    };

    /// `rest` is a view into `line`.
    CellScanner(const Line& line, std::string_view rest, const Terms& terms);

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }

    /// A number and its colon.
    int takeLabel(std::string_view what);
    /// The first two fields, as they stand.
    Cell takeCell();
    /// Of the last cell; empty if it had none.
    std::string_view thirdField() const { return thirdField_; }
    /// `->`, if that is next.
    bool takeArrow();

private:
    int takeNumber(std::string_view what, int lowest, int highest);
    void skipSeparators();
    void expect(char mark);

    Line line_;
    std::string_view rest_;
    Terms terms_;
    std::string_view thirdField_;
};

} // namespace triptych::ghosts
