#include "ui/ghosts/play/move_tool.h"

#include "core/ghosts/insight/ways.h"
#include "ui/ghosts/play/orders_layer.h"
#include "ui/widgets/shapes.h"

#include <QKeyEvent>

namespace triptych::ui {
namespace {

/// Later letters are the keys of commands.
constexpr int ghostsWithKeys = 5;

std::optional<Cell> moveOfKey(int key) {
    return key == Qt::Key_W ? Cell{0, 0} : directionOfKey(key);
}

bool asksForStep(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

std::optional<int> ghostOn(const MoveTool::Table& table, Cell place) {
    const auto found = std::ranges::find(table.position, place);
    return found == table.position.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - table.position.begin()));
}

/// From the end of the chosen ghost's orders, without that cell.
ghosts::Path wayTo(const MoveTool::Table& table, Cell place) {
    const Cell end = table.orders.endFrom(table.position);
    if (!table.house.isCorridor(place) || place == end)
        return {};
    if (std::ranges::count(sides, place - end) > 0)
        return {place};
    const ghosts::Path way = ghosts::DistanceMap(table.house, place).wayFrom(end);
    return way.empty() ? way : ghosts::Path(way.begin() + 1, way.end());
}

} // namespace

MoveTool::MoveTool(TableFinder table, std::function<void()> onOrders, std::function<void(bool all)> onStep)
    : Tool({"pointer", tr("Move"), Qt::Key_M,
            tr("Drag a path from a ghost, or choose one and use the arrow keys. Enter takes the step."),
            ToolInfo::Labelled}),
      table_(std::move(table)), onOrders_(std::move(onOrders)), onStep_(std::move(onStep)) {}

void MoveTool::press(const Stroke& stroke) {
    const auto table = table_();
    if (!table)
        return;
    Orders& orders = table->orders;
    const auto ghost = ghostOn(*table, stroke.origin);
    const bool isAtEnd =
        !orders.paths[orders.chosen].empty() && orders.endFrom(table->position) == stroke.origin;
    isFreshDrag_ = ghost && !isAtEnd;
    if (isFreshDrag_)
        orders.chosen = *ghost;
    if (stroke.erases)
        orders.paths[orders.chosen].clear();
    else if (isAtEnd)
        orders.paths[orders.chosen].push_back(stroke.origin);
    else if (!ghost)
        drag(stroke);
    onOrders_();
}

void MoveTool::drag(const Stroke& stroke) {
    const auto table = table_();
    if (!table || stroke.erases)
        return;
    std::deque<Cell>& path = table->orders.paths[table->orders.chosen];
    if (std::exchange(isFreshDrag_, false))
        path.clear();
    // A drag that strays over a wall must not send the ghost the long way round.
    constexpr std::size_t longestLeap = 4;
    for (const Cell cell : stroke.fresh)
        if (const ghosts::Path way = wayTo(*table, cell); cell == stroke.origin || way.size() <= longestLeap)
            path.insert(path.end(), way.begin(), way.end());
    onOrders_();
}

Layers MoveTool::hover(Cell place) const {
    constexpr int largestToPreview = 256 * 256;
    const auto table = table_();
    if (!table || table->house.size().area() > largestToPreview || ghostOn(*table, place))
        return {};
    return {wayPreviewLayer(wayTo(*table, place), table->orders.chosen)};
}

bool MoveTool::wantsKey(const QKeyEvent& event) const {
    const auto table = table_();
    if (!table || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int letter = event.key() - Qt::Key_A;
    return moveOfKey(event.key()) || asksForStep(event.key()) || event.key() == Qt::Key_Backspace ||
           (letter >= 0 && letter < std::min(ghostsWithKeys, table->house.ghostCount()));
}

void MoveTool::pressKey(const QKeyEvent& event) {
    if (asksForStep(event.key()))
        return onStep_(event.modifiers().testFlag(Qt::ShiftModifier));
    const Table table = *table_();
    Orders& orders = table.orders;
    std::deque<Cell>& path = orders.paths[orders.chosen];
    if (const auto move = moveOfKey(event.key())) {
        const bool extends = event.modifiers().testFlag(Qt::ShiftModifier);
        const Cell next = (extends ? orders.endFrom(table.position) : table.position[orders.chosen]) + *move;
        if (table.house.isCorridor(next) && !extends)
            path.clear();
        if (table.house.isCorridor(next))
            path.push_back(next);
    } else if (event.key() != Qt::Key_Backspace) {
        orders.chosen = event.key() - Qt::Key_A;
    } else if (!path.empty()) {
        path.pop_back();
    }
    onOrders_();
}

} // namespace triptych::ui
