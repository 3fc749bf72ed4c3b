#include <triptych/ghosts/formats.h>
#include <triptych/ghosts/solve.h>
#include <triptych/tiling/solve.h>
#include <triptych/tree/tree.h>

#include <iostream>

int main() {
    using namespace triptych;
    const Budget budget = Budget{}.within(std::chrono::seconds(60));

    const ghosts::House house = ghosts::readHouses("#######\n#aB Ab#\n### ###\n#######\n").front();
    const ghosts::Solution solution = ghosts::solve(house, budget);
    std::cout << nameOf(solution.status) << ": " << solution.reason.sentence << '\n';

    const tiling::Result tiled = tiling::solve({.board = tiling::Board({10, 20})}, budget);
    std::cout << nameOf(tiled.status) << ": fewest " << tiled.counts().fewest() << '\n';

    std::cout << tree::grow({.seed = 550}, 1, budget).tree.snapshot(1);
}
