#pragma once

#include "core/common/grid.h"

#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace triptych::ghosts {

/// Tells whether the third fields of a plan's cells are headings that its ghosts obey. Solvers name them in
/// many ways, and some write one that means nothing, so only this is asked: no move changes a heading, and
/// all moves with one heading go the same way.
class HeadingWatch {
public:
    /// Takes a ghost's cells in order. `heading` must outlive this object.
    void see(std::size_t ghost, Cell cell, std::string_view heading) {
        isObeyed_ = isObeyed_ && !heading.empty();
        if (!isObeyed_)
            return;
        if (ghost == last_.size())
            last_.push_back({cell, heading});
        const Pose before = std::exchange(last_[ghost], {cell, heading});
        if (const Cell move = cell - before.cell; move != Cell{})
            isObeyed_ = heading == before.heading && ways_.try_emplace(heading, move).first->second == move;
    }

    bool ghostsTurn() const { return isObeyed_ && !ways_.empty(); }

private:
    struct Pose {
        Cell cell;
        std::string_view heading;
    };

    bool isObeyed_ = true;
    std::vector<Pose> last_;
    std::map<std::string_view, Cell> ways_;
};

} // namespace triptych::ghosts
