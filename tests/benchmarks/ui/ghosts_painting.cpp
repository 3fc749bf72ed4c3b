#include "core/common/random.h"
#include "tests/benchmarks/ui/frames.h"
#include "ui/ghosts/draw/house_look.h"
#include "ui/ghosts/draw/house_tools.h"

namespace triptych::ui {
namespace {

/// Rows of shelves ten cells long between aisles one cell wide, with open floor at both ends.
ghosts::House warehouseOf(Size size, int ghostCount) {
    ghosts::House house{Grid<bool>(size)};
    std::vector<Cell> floor;
    for (int index = 0; index < size.area(); ++index) {
        const auto [x, y] = size.cellAt(index);
        const bool isBorder = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
        house.walls[{x, y}] = isBorder || (x > 25 && x < size.width - 26 && (x - 26) % 11 < 10 && y % 3 != 1);
        if (!house.walls[{x, y}])
            floor.push_back({x, y});
    }
    Random(1).shuffle(floor);
    for (int ghost = 0; ghost < ghostCount; ++ghost)
        house.ghosts.push_back({floor[ghost], floor[ghostCount + ghost]});
    return house;
}

/// Painting costs the same whether or not ghosts collide, so they just roam, and never rest.
std::shared_ptr<const Playback> roamingIn(const ghosts::House& house) {
    auto plan = std::make_shared<ghosts::Plan>();
    Random random(2);
    for (const ghosts::Ghost& ghost : house.ghosts) {
        ghosts::Path& path = plan->paths.emplace_back(1, ghost.start);
        for (Cell heading = sides[0]; path.size() < 200;) {
            if (house.isCorridor(path.back() + heading))
                path.push_back(path.back() + heading);
            if (!house.isCorridor(path.back() + heading) || random.percent(10))
                heading = sides[random.below(4)];
        }
    }
    return std::make_shared<const Playback>(plan, house.size());
}

/// The width, the height, the ghosts, whether trails and the heat map show, and the zoom from Fit.
void paintWarehouse(benchmark::State& state) {
    const auto number = [&](int index) { return static_cast<int>(state.range(index)); };
    const ghosts::SharedHouse house(warehouseOf({number(0), number(1)}, number(2)));
    const HouseLook look{.playback = roamingIn(*house),
                         .named = {0},
                         .showsTrails = number(3) != 0,
                         .showsHeat = number(3) != 0};
    test::measureFrames(state, sceneOf(house, look), number(4), {20.3, 70.5, 140.8});
}
BENCHMARK(paintWarehouse)
    ->ArgNames({"width", "height", "ghosts", "overlays", "zoom"})
    ->ArgsProduct({{161}, {63}, {100}, {0, 1}, {1}})
    ->ArgsProduct({{161}, {63}, {1000}, {0, 1}, {1, 2, 4}})
    ->ArgsProduct({{2048}, {2048}, {1000}, {0, 1}, {1, 4, 14}})
    ->Unit(benchmark::kMillisecond);

std::unique_ptr<Tool> wallTool(HouseDocument& document, const QString& name) {
    Tools tools = makeWallTools(
        {document, [](std::vector<Cell> cells) { return cells; }, [](Cell) { return std::nullopt; }});
    return std::move(*std::ranges::find(tools, name, [](const auto& tool) { return tool->info().name; }));
}

/// What one mouse move of the pencil costs the document of the largest house.
void drawOnLargestHouse(benchmark::State& state) {
    HouseDocument document;
    document.replace({}, {{{ghosts::SharedHouse(warehouseOf({2048, 2048}, ghosts::maxGhosts))}}});
    const auto pencil = wallTool(document, "Pencil");
    document.beginStroke();
    const Cell corner{2047, 2047};
    bool erases = false;
    for ([[maybe_unused]] const auto round : state)
        pencil->drag({corner, corner, {corner}, erases = !erases});
}
BENCHMARK(drawOnLargestHouse)->Unit(benchmark::kMillisecond);

/// The same for a tool that changes all of its cells at once.
void coverLargestHouse(benchmark::State& state, const char* name) {
    HouseDocument document;
    const auto tool = wallTool(document, name);
    for ([[maybe_unused]] const auto round : state) {
        document.replace({}, {{{ghosts::SharedHouse({Grid<bool>({2048, 2048})})}}});
        document.beginStroke();
        tool->press({{0, 0}, {2047, 2047}});
        document.endStroke();
    }
}
BENCHMARK_CAPTURE(coverLargestHouse, rectangle, "Rectangle")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(coverLargestHouse, fill, "Fill")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ui
