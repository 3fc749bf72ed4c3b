#include "core/tiling/search/share_out.h"

#include "core/tiling/search/tuning.h"

#include <map>
#include <set>
#include <utility>

namespace triptych::tiling {
namespace {

class ShareOut {
public:
    ShareOut(const Problem& problem, Meter& meter)
        : meter_(meter), deadline_(meter.spent() + tuning::workOnShareOut) {
        std::map<std::pair<int, int>, Stock> alike;
        for (const Stock& stock : problem.kinds) {
            Stock& sum = alike.try_emplace({stock.size, stock.surplus}, Stock{{}, stock.size, stock.surplus})
                             .first->second;
            sum.least += stock.least;
            sum.most += stock.most;
        }
        for (const auto& [key, sum] : alike)
            classes_.push_back(sum);
    }

    bool isImpossible(const std::vector<Cells>& regions) {
        std::set<Used> before{Used(classes_.size())};
        for (const Cells& region : regions) {
            for (Used used : before)
                fill(0, static_cast<int>(region.size()), surplusOf(region), used);
            before = std::exchange(after_, {});
        }
        return !hasGivenUp() && std::ranges::none_of(before, [&](const Used& used) {
            return std::ranges::equal(used, classes_, std::greater_equal(), {}, &Stock::least);
        });
    }

private:
    /// The copies of each class that the regions so far have taken.
    using Used = std::vector<int>;

    bool hasGivenUp() const { return meter_.spent() > deadline_; }

    /// Tries each number of copies of a class, and each way to give their surpluses to the two colours.
    void fill(std::size_t index, int area, int surplus, Used& used) {
        meter_.spend(50);
        if (index == classes_.size()) {
            if (area == 0 && surplus == 0)
                after_.insert(used);
            return;
        }
        const Stock& stock = classes_[index];
        const int before = used[index];
        for (int copies = 0; copies * stock.size <= area && before + copies <= stock.most && !hasGivenUp();
             ++copies) {
            used[index] = before + copies;
            for (int dark = stock.surplus == 0 ? copies : 0; dark <= copies && !hasGivenUp(); ++dark)
                fill(index + 1, area - copies * stock.size, surplus - (2 * dark - copies) * stock.surplus,
                     used);
        }
        used[index] = before;
    }

    Meter& meter_;
    Work deadline_;
    std::vector<Stock> classes_;
    std::set<Used> after_;
};

} // namespace

bool cannotShareOut(const Problem& problem, const std::vector<Cells>& regions, Meter& meter) {
    return ShareOut(problem, meter).isImpossible(regions);
}

} // namespace triptych::tiling
