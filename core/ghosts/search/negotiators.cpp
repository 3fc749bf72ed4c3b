#include "core/ghosts/search/negotiation.h"

namespace triptych::ghosts {
namespace {

class BoundChaser final : public Method {
public:
    BoundChaser(const Problem& problem, Routes sketch)
        : problem_(problem), negotiation_(problem), sketch_(std::move(sketch)) {}

    bool canHelp(const Knowledge& known) const override {
        return PriceMap::fits(problem_, known.bound.steps);
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        if (negotiation_.horizon() != known.bound.steps)
            negotiation_.begin(known.bound.steps,
                               negotiation_.routes().empty() ? sketch_ : negotiation_.routes(), budget);
        // A crowd that can meet the bound mostly does so within this many passes.
        constexpr int promisingPasses = 200;
        if (problem_.hasCrowd())
            effort *= known.planSteps != never && negotiation_.passesAtHorizon() > promisingPasses ? 2 : 3;
        if (negotiation_.settle(effort, budget))
            return {.routes = negotiation_.routes()};
        return {.suspects = negotiation_.suspects()};
    }

private:
    const Problem& problem_;
    Negotiation negotiation_;
    Routes sketch_;
};

class Squeezer final : public Method {
public:
    explicit Squeezer(const Problem& problem) : problem_(problem), negotiation_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        return known.planSteps != never && PriceMap::fits(problem_, known.draftSteps - 1);
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        if (negotiation_.routes().empty() || negotiation_.horizon() >= known.draftSteps)
            aimBelow(known.draft, known, budget);
        else if (isOverreaching(known))
            retreat(known, budget);
        if (problem_.hasCrowd())
            effort *= 3;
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
        if (failedHorizon_ >= steps)
            failedHorizon_ = (known.bound.steps + steps) / 2;
        const int gap = steps - std::max(known.bound.steps, failedHorizon_);
        negotiation_.begin(steps - std::max(1, gap / (problem_.hasCrowd() ? 2 : 4)), routes, budget);
    }

    bool isOverreaching(const Knowledge& known) const {
        constexpr int patience = 300;
        return negotiation_.horizon() < known.bound.steps ||
               (negotiation_.horizon() + 1 < known.draftSteps && negotiation_.passesAtHorizon() > patience);
    }

    void retreat(const Knowledge& known, const Budget& budget) {
        failedHorizon_ = std::max(known.bound.steps, negotiation_.horizon());
        negotiation_.begin((failedHorizon_ + known.draftSteps) / 2, negotiation_.routes(), budget);
    }

    const Problem& problem_;
    Negotiation negotiation_;
    /// The last horizon that proved too hard; later aims stay well above it.
    int failedHorizon_ = 0;
};

} // namespace

std::unique_ptr<Method> makeBoundChaser(const Problem& problem, Routes sketch) {
    return std::make_unique<BoundChaser>(problem, std::move(sketch));
}

std::unique_ptr<Method> makeSqueezer(const Problem& problem) {
    return std::make_unique<Squeezer>(problem);
}

} // namespace triptych::ghosts
