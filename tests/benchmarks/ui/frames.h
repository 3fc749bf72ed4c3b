#pragma once

#include "ui/widgets/grid_canvas.h"

#include <QImage>

#include <benchmark/benchmark.h>

namespace triptych::test {

/// Times whole frames of a 1280 × 720 canvas, zoomed in from Fit by `zoom`, going through `times` in turn.
inline void measureFrames(benchmark::State& state, std::shared_ptr<const ui::Scene> scene, double zoom,
                          const std::vector<double>& times) {
    ui::GridCanvas canvas;
    canvas.resize(1280, 720);
    canvas.setScene(std::move(scene));
    canvas.setTime(times.front());
    canvas.zoomBy(zoom);
    QImage screen(canvas.size(), QImage::Format_RGB32);
    std::size_t frame = 0;
    for ([[maybe_unused]] const auto round : state) {
        canvas.setTime(times[frame++ % times.size()]);
        canvas.render(&screen);
    }
    state.counters["cell_px"] = canvas.viewport().cell.height();
}

} // namespace triptych::test
