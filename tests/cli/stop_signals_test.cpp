#include "tests/support/files.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

#ifndef _WIN32
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdio>

namespace triptych::test {
namespace {

class StopSignal : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, StopSignal, testing::Values(SIGINT, SIGTERM));

TEST_P(StopSignal, PrintsTheBestSoFarOfEveryPuzzleMarkedAndThenEndsTheProgram) {
    // Their tilings are more than a pipe holds, so the program cannot end before the signal.
    constexpr int boards = 1000;
    const ScratchFolder folder;
    const std::string file = folder.write("boards", aroundLines(std::string(boards, '\n'), "[]", "\n\n"));
    const std::string command =
        "echo $$; exec '" TRIPTYCH_CLI_DIR "/triptych-cli' tile '" + file + "' 2>/dev/null";
    FILE* output = popen(command.c_str(), "r");
    ASSERT_NE(output, nullptr);
    std::array<char, 64> line{};
    const auto readLine = [&] { return std::fgets(line.data(), line.size(), output) != nullptr; };
    ASSERT_TRUE(readLine());
    const int process = std::stoi(line.data());
    ASSERT_TRUE(readLine());
    kill(process, GetParam());

    std::string printed = line.data();
    while (readLine())
        printed += line.data();
    const int status = pclose(output);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_EQ(WTERMSIG(status), GetParam());
    EXPECT_THAT(printed, testing::HasSubstr("\nStatus: "));
    EXPECT_EQ(std::ranges::count(replaced(printed, "\n\n", "@"), '@'), boards - 1);
}

} // namespace
} // namespace triptych::test
#endif
