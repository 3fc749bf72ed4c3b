#pragma once

#include "ui/tiling/why/argument.h"

// What the arguments about tetrominoes and those about piece sets have in common.
namespace triptych::ui {

/// More would only hide each other.
inline constexpr std::size_t mostTags = 400;

BarList::Bar figureBar(const QString& label, int value, int longest, QList<QColor> colours = {});

/// The pins, and each region with its area, in red if it is at fault and else in green.
Layers regionLayers(Layer pins, Size size, const std::vector<tiling::SealedRegion>& regions,
                    const std::function<bool(const tiling::SealedRegion&)>& isAtFault);

/// Their dark cells and their light ones.
std::pair<int, int> chequersOf(const std::vector<tiling::SealedRegion>& regions);
std::vector<BarList::Bar> chequerBars(int dark, int light);
Legend::Item darkChequerLegend();

} // namespace triptych::ui
