#include "core/ghosts/search/negotiation.h"

namespace triptych::ghosts {
namespace {

class BoundChaser final : public Method {
public:
    explicit BoundChaser(const Problem& problem) : problem_(problem), negotiation_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        return Negotiation::fits(problem_, known.bound.steps);
    }

    Finding work(const Knowledge& known, Effort effort, const Budget& budget) override {
        if (negotiation_.horizon() != known.bound.steps)
            negotiation_.begin(known.bound.steps,
                               negotiation_.routes().empty() ? known.best : negotiation_.routes(), budget);
        if (negotiation_.settle(effort, budget))
            return {.routes = negotiation_.routes()};
        return {.suspects = negotiation_.suspects()};
    }

private:
    const Problem& problem_;
    Negotiation negotiation_;
};

class Squeezer final : public Method {
public:
    explicit Squeezer(const Problem& problem) : problem_(problem), negotiation_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        return !known.best.empty() && Negotiation::fits(problem_, known.bestSteps - 1);
    }

    Finding work(const Knowledge& known, Effort effort, const Budget& budget) override {
        if (negotiation_.routes().empty() || negotiation_.horizon() >= known.bestSteps)
            aimBelow(known.best, known, budget);
        Finding finding;
        while (negotiation_.settle(effort, budget)) {
            finding.routes = negotiation_.routes();
            if (makespanOf(finding.routes) == known.bound.steps)
                break;
            aimBelow(finding.routes, known, budget);
        }
        return finding;
    }

private:
    void aimBelow(const Routes& routes, const Knowledge& known, const Budget& budget) {
        const int steps = makespanOf(routes);
        negotiation_.begin(steps - std::max(1, (steps - known.bound.steps) / 16), routes, budget);
    }

    const Problem& problem_;
    Negotiation negotiation_;
};

} // namespace

std::unique_ptr<Method> makeBoundChaser(const Problem& problem) {
    return std::make_unique<BoundChaser>(problem);
}

std::unique_ptr<Method> makeSqueezer(const Problem& problem) {
    return std::make_unique<Squeezer>(problem);
}

} // namespace triptych::ghosts
