#pragma once

#include "core/tree/marking.h"
#include "ui/tree/tree_scene.h"

namespace triptych::ui {

/// A printed tree with the cells to point out in it. It owns nothing.
struct MarkedPicture {
    const tree::Picture* picture = nullptr;
    std::span<const tree::PictureFault> faults;
    std::optional<int> chosenFault;
    std::optional<Cell> firstDifference;
};

/// Printed trees, one at each step from 1, after a bare trunk.
class PictureScene : public OneTreeScene {
public:
    /// `owner` keeps what the pictures point to.
    PictureScene(const std::vector<MarkedPicture>& pictures, std::shared_ptr<const void> owner);

    int seasonAt(int step) const { return seasons_[std::min<std::size_t>(step, seasons_.size() - 1)]; }

    QRect bounds(double) const override { return bounds_; }
    QString caption(int step) const override { return tr("Season %1").arg(seasonAt(step)); }

private:
    std::vector<int> seasons_{0};
    QRect bounds_{-2, -2, 5, 3};
};

} // namespace triptych::ui
