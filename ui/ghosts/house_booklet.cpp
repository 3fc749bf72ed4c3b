#include "ui/ghosts/house_booklet.h"

#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/paper.h"

#include <algorithm>

namespace triptych::ui {
namespace {

/// By how many ghosts it takes to explain the answer.
QString gradeOfHouse(const HouseAnswer& answer) {
    if (!answer.solution || !isProved(answer.solution->status))
        return {};
    const std::size_t ghosts = answer.solution->reason.ghosts.size();
    return ghosts < 2 ? tr("Easy") : ghosts == 2 ? tr("Medium") : tr("Hard");
}

} // namespace

Booklet bookletOfHouses(const HouseDocument& document, const HouseSolver& solver) {
    Booklet booklet{HouseTexts::tabInfo().task};
    for (int index = 0; index < document.count(); ++index) {
        const ghosts::SavedHouse& saved = document.state().houses[index];
        const HouseAnswer answer = solver.answer(index);
        const auto scene = [cast = Cast{saved.house, answer.playback}] {
            Layers layers{paperGridLayer(
                cast.house->size(), [house = cast.house](Cell cell) { return house->isCorridor(cell); })};
            if (cast.playback)
                layers.push_back(trailsLayer(cast));
            layers.insert(layers.end(), {goalsLayer(cast), ghostsLayer({cast.house})});
            return std::make_shared<const HouseScene>(cast, std::move(layers));
        };
        const auto status = answer.solution ? answer.solution->status : Status::Unknown;
        const int steps = answer.playback ? answer.playback->plan->steps() : 0;
        booklet.tasks.push_back({QString::fromStdString(saved.name), gradeOfHouse(answer), scene, steps,
                                 status == Status::Impossible ? tr("It cannot be done.")
                                 : hasSolution(status)
                                     ? HouseTexts::bounds(answer.solution->lowerBound, steps)
                                     : QString()});
    }
    return booklet;
}

} // namespace triptych::ui
