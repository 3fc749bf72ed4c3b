#include "app/cli/tree/play.h"

#include "core/tree/skeleton.h"

#include <fmt/format.h>

#include <thread>

namespace triptych::cli {
namespace {

/// While it lives, output goes to a screen of its own, without a cursor.
class SpareScreen {
public:
    explicit SpareScreen(Console& console) : console_(console) { console.control("\x1b[?1049h\x1b[?25l"); }
    SpareScreen(const SpareScreen&) = delete;
    SpareScreen& operator=(const SpareScreen&) = delete;

    ~SpareScreen() {
        try {
            console_.control("\x1b[?25h\x1b[?1049l");
        } catch (const Failure&) {
            // The terminal is gone.
            return;
        }
    }

private:
    Console& console_;
};

struct Mark {
    char symbol = ' ';
    tree::Skeleton::Weight weight = 0;
};

/// A tree too large for the room shrinks, and each character then shows the heaviest cell that it stands for.
Grid<Mark> marksOf(const tree::History& history, int season, Size room) {
    tree::Census widest;
    for (const tree::Census& census : history.censuses)
        widest = {.left = std::min(widest.left, census.left),
                  .right = std::max(widest.right, census.right),
                  .top = std::max(widest.top, census.top)};
    const int shrink = std::max((widest.width() - 1) / room.width, widest.top / room.height) + 1;
    Grid<Mark> marks({std::min(room.width, (widest.width() - 1) / shrink + 3), widest.top / shrink + 1});
    const int margin = (marks.width() - (widest.width() - 1) / shrink - 1) / 2;
    for (int x = 0; x < marks.width(); ++x)
        marks[{x, marks.height() - 1}].symbol = '_';
    const tree::Skeleton skeleton(history, season);
    for (int band = 0; band < history.plot.bands(); ++band)
        history.plot.forEachIn(band, season, [&](Cell place, const tree::Life& life) {
            Mark& mark =
                marks[{margin + (place.x - widest.left) / shrink, marks.height() - 1 - place.y / shrink}];
            if (skeleton.weightOf(life.id) > mark.weight)
                mark = {life.symbol(season), skeleton.weightOf(life.id)};
        });
    return marks;
}

std::string frameOf(const tree::History& history, int season, const Console::Terminal& terminal,
                    std::string_view lineEnd) {
    // A row for the heading, and one for the cursor.
    const Grid<Mark> marks = marksOf(
        history, season, {std::max(terminal.size.width - 1, 1), std::max(terminal.size.height - 2, 1)});
    const int heaviest = std::ranges::max(marks.values(), {}, &Mark::weight).weight;
    std::string text =
        fmt::format("Season {}:", season).substr(0, std::max(terminal.size.width - 1, 1)).append(lineEnd);
    for (int y = 0; y < marks.height(); ++y) {
        std::string_view colour = "0";
        for (int x = 0; x < marks.width(); ++x) {
            const auto [symbol, weight] = marks[{x, y}];
            const std::string_view own = symbol == tree::fruitSymbol ? "0;31"
                                         : weight == 0               ? "0"
                                         : 5 * weight > 3 * heaviest ? "1;33"
                                                                     : "0;32";
            if (terminal.hasColour && symbol != ' ' && own != colour)
                text += fmt::format("\x1b[{}m", colour = own);
            text += symbol;
        }
        text.erase(text.find_last_not_of(' ') + 1).append(colour == "0" ? "" : "\x1b[0m").append(lineEnd);
    }
    return text;
}

} // namespace

bool playSeasons(const tree::Tree& grown, Console& console, const Budget& budget) {
    constexpr int mostFrames = 150;
    const int stride = grown.lastSeason() / mostFrames + 1;
    int season = 0;
    {
        const SpareScreen screen(console);
        for (; season < grown.lastSeason() && !budget.expired();
             season = std::min(season + stride, grown.lastSeason())) {
            // The size is asked for each frame, since the user may change it.
            const Console::Terminal terminal = *console.terminal();
            const auto due = Budget::Clock::now() + terminal.frameTime;
            console.control("\x1b[H" + frameOf(grown.history(), season, terminal, "\x1b[K\n") + "\x1b[J");
            std::this_thread::sleep_until(due);
        }
    }
    console.control(frameOf(grown.history(), season, *console.terminal(), "\n"));
    return season == grown.lastSeason();
}

} // namespace triptych::cli
