#pragma once

#include "core/common/random.h"
#include "core/tree/recipe.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace triptych::tree {

/// The rules word for word, visiting every cell in every season, as a reference for the real engine.
class PlainTree {
public:
    struct Part {
        Cell place;
        Glyph glyph;
        int parent;
        double food = 0;
        bool isFruit = false;
    };

    explicit PlainTree(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

    /// In the order of birth, those that were cut included.
    std::vector<Part> parts{{{0, 0}, Glyph::Upright, -1}};
    std::map<Cell, int> standing{{{0, 0}, 0}};

    void growSeason() {
        ++season_;
        shine();
        const int elders = static_cast<int>(parts.size());
        for (int part = 0; part < elders; ++part)
            while (stands(part) && !parts[part].isFruit &&
                   parts[part].food >= recipe_.species.cost * (1 - std::ldexp(1, -44)))
                act(part);
        for (const Cut& cut : recipe_.cuts)
            if (cut.season == season_ && cut.place != Cell{} && standing.contains(cut.place))
                prune(standing[cut.place]);
    }

private:
    bool stands(int part) const {
        const auto found = standing.find(parts[part].place);
        return found != standing.end() && found->second == part;
    }

    std::vector<int> offshootsOf(int parent) const {
        std::vector<int> offshoots;
        for (int part = parent + 1; part < std::ssize(parts); ++part)
            if (parts[part].parent == parent && stands(part))
                offshoots.push_back(part);
        return offshoots;
    }

    void shine() {
        std::map<int, std::pair<int, double>> shadeAndLight;
        for (const auto& [place, part] :
             std::map<Cell, int, std::greater<>>(standing.begin(), standing.end())) {
            auto& [shade, light] = shadeAndLight.try_emplace(place.x, 0, recipe_.species.light).first->second;
            const double gain = shade++ < 64 ? light * recipe_.species.share : 0;
            parts[part].food += gain;
            light -= gain;
        }
    }

    void act(int part) {
        std::vector<Pattern> lots;
        for (const Pattern& pattern : recipe_.species.patternsOf(parts[part].glyph))
            if (const Cell place = parts[part].place + pattern.offset;
                place.y > 0 && !standing.contains(place))
                lots.insert(lots.end(), pattern.weight, pattern);
        if (!lots.empty()) {
            const Pattern drawn = lots[random_.next() % lots.size()];
            standing[parts[part].place + drawn.offset] = static_cast<int>(parts.size());
            parts.push_back({parts[part].place + drawn.offset, drawn.offshoot, part});
            parts[part].food -= recipe_.species.cost;
        } else if (const auto offshoots = offshootsOf(part); !offshoots.empty()) {
            for (const int offshoot : offshoots)
                parts[offshoot].food += parts[part].food / static_cast<double>(offshoots.size());
            parts[part].food = 0;
        } else {
            parts[part].isFruit = true;
        }
    }

    void prune(int part) {
        for (const int offshoot : offshootsOf(part))
            prune(offshoot);
        standing.erase(parts[part].place);
        parts[part].food = 0;
    }

    Recipe recipe_;
    Random random_;
    int season_ = 0;
};

} // namespace triptych::tree
