#pragma once

#include "core/ghosts/plan.h"

#include <string>
#include <string_view>
#include <vector>

namespace triptych::ghosts {

/// Tells whether the third fields of a plan's cells are headings that its ghosts obey. Solvers name them in
/// many ways, and some write one that means nothing, so a name means the way that most moves under it go.
class HeadingWatch {
public:
    /// Takes a ghost's cells in order. `name` must outlive this object.
    void see(std::size_t ghost, std::string_view name);

    /// As OpenedPlan::headings: empty unless every move obeys, or the ghosts turn on the spot and most do.
    std::vector<std::string> headingsIn(const Plan& plan) const;

private:
    /// One of `headingMarks` for each name.
    std::string meaningsIn(const Plan& plan) const;

    bool couldBeHeadings_ = true;
    std::vector<std::string_view> names_;
    /// For each ghost and step, an index into the names.
    std::vector<std::vector<unsigned char>> seen_;
};

} // namespace triptych::ghosts
