#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// The numbers of a grid's columns above it, and of its rows to its left.
Layer rulersLayer(Size size);
/// Layers over a grid, with room for its rulers.
class RuledScene : public Scene {
public:
    RuledScene(Size size, Layers layers) : Scene(std::move(layers)), size_(size) {}

    /// The grid, a column and a row for its rulers, and a column to balance the first.
    QRect bounds(double time) const override;
    QRect grid(double) const override { return cellsOf(size_); }
    bool glides() const override { return true; }
    QString describe(Cell place, double time) const override;

private:
    Size size_;
};

} // namespace triptych::ui
