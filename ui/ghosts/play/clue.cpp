#include "ui/ghosts/play/clue.h"

#include "ui/frame/play/look_here.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_texts.h"

#include <algorithm>
#include <utility>

namespace triptych::ui {

HouseClue::HouseClue(const ghosts::SharedHouse& house, const ghosts::Solution& best)
    : cast_(castOf(house, best.plan)) {
    // Each ghost costs a search of the house, so in a crowd only the last few home are asked.
    constexpr std::size_t mostAsked = 8;
    const std::vector<int>& arrivals = cast_.playback->arrivals;
    std::vector<int> asked = firstGhosts(cast_.count());
    std::ranges::sort(asked, {}, [&](int ghost) { return std::pair(-arrivals[ghost], ghost); });
    asked.resize(std::min(asked.size(), mostAsked));
    const auto urgencyOf = [](const ghosts::Moment& moment) {
        return std::pair(moment.from, moment.kind == ghosts::Moment::Kind::Waits);
    };
    for (const int ghost : asked)
        for (const ghosts::Moment& moment : ghosts::momentsOf(*house, best.plan, ghost))
            if (!moment.others.empty() && (!moment_ || urgencyOf(moment) < urgencyOf(*moment_)))
                moment_ = moment;
    ghost_ = moment_ ? moment_->ghost : asked.front();
    place_ = moment_ ? moment_->cell : house->ghosts[ghost_].goal;
}

QString HouseClue::where() const {
    return (place_ == ghostCell() ? tr("Look at %1, and at who has to pass it.")
            : moment_             ? tr("Look at %1, and at the other ringed cell.")
                                  : tr("Look at the ways from %1 to its goal."))
        .arg(nameOfGhost(ghost_));
}

QString HouseClue::why(int stepsTaken) const {
    const QString name = nameOfGhost(ghost_);
    if (!moment_)
        return (cast_.count() == 1
                    ? tr("On the way drawn, %1 needs %2, and no way is shorter.")
                    : tr("On the way drawn, %1 needs %2 and is the last one home, so it must not dally."))
            .arg(name, HouseTexts::steps(cast_.playback->arrivals[ghost_]));
    return (moment_->kind != ghosts::Moment::Kind::Waits
                ? tr("Heading home, %1 would run into %2. It steps aside to the ring by step %3.")
                : tr("Heading home, %1 would run into %2. It waits in the ring until step %3 is over."))
        .arg(name, namesOfGhosts(moment_->others))
        .arg(stepsTaken + moment_->to);
}

Layer HouseClue::rings() const {
    return lookHereLayer(place_ == ghostCell() ? std::vector{place_} : std::vector{ghostCell(), place_});
}

Layer HouseClue::route() const {
    return {[whole = routeLayer(cast_, ghost_)](QPainter& painter, const Viewport& view, double) {
                whole.paint(painter, view, 0);
            },
            Layer::Role::Aid};
}

} // namespace triptych::ui
