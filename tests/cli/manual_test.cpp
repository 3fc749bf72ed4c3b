#include "app/cli/command.h"
#include "core/common/text.h"
#include "core/ghosts/saved_houses.h"
#include "core/tiling/saved_boards.h"
#include "core/tree/saved_tree.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

namespace triptych::test {
namespace {

using testing::HasSubstr;

std::vector<std::filesystem::path> manualPages() {
    std::vector<std::filesystem::path> pages{sourcePath("README.md")};
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("docs")))
        if (entry.path().extension() == ".md")
            pages.push_back(entry.path());
    return pages;
}

std::vector<std::string> textsBetween(const std::string& text, const std::string& opening,
                                      const std::string& closing) {
    std::vector<std::string> found;
    for (auto start = text.find(opening); start != std::string::npos; start = text.find(opening, start)) {
        start += opening.size();
        found.push_back(text.substr(start, text.find(closing, start) - start));
    }
    return found;
}

std::vector<std::string> codeBlocks(const std::string& language) {
    std::vector<std::string> blocks;
    for (const auto& page : manualPages())
        for (const std::string& block :
             textsBetween(contentsOf(page.string()), "```" + language + "\n", "```"))
            blocks.push_back(block);
    return blocks;
}

#ifndef _WIN32
TEST(Manual, CommandsPrintWhatItShows) {
    const ScratchFolder folder;
    const std::vector<std::string> blocks = codeBlocks("console");
    ASSERT_FALSE(blocks.empty());
    for (const std::string& block : blocks) {
        std::string script =
            "cd '" + folder.path() + "'\nPATH='" TRIPTYCH_CLI_DIR "':$PATH\nexec >printed 2>&1\n";
        std::string expected;
        std::istringstream lines(block);
        for (std::string line; std::getline(lines, line);)
            line.starts_with("$ ") ? script += line.substr(2) + '\n' : expected += line + '\n';
        // NOLINTNEXTLINE(concurrency-mt-unsafe): the test has one thread.
        ASSERT_EQ(std::system((script + "true").c_str()), 0);
        EXPECT_EQ(contentsOf(folder.path("printed")), expected);
    }
}
#endif

TEST(Manual, ItsDocumentsOpen) {
    const std::vector<std::string> blocks = codeBlocks("json");
    ASSERT_EQ(blocks.size(), 3U);
    EXPECT_FALSE(ghosts::readSavedHouses(blocks[0]).houses.empty());
    EXPECT_EQ(tiling::readSavedBoards(blocks[1]).boards.front().puzzle.pins.size(), 1U);
    EXPECT_EQ(tree::readSavedTree(blocks[2]).recipe.cuts.size(), 1U);
}

TEST(Manual, ItsProgramIsTheOneThatIsBuilt) {
    EXPECT_THAT(codeBlocks("cpp"), testing::Contains(contentsOf(sourcePath("tests/consumer/main.cpp"))));
}

std::vector<std::string> anchorsOf(const std::filesystem::path& page) {
    std::vector<std::string> anchors = textsBetween(contentsOf(page.string()), "# ", "\n");
    for (std::string& anchor : anchors) {
        std::erase(anchor, ',');
        for (char& letter : anchor)
            letter =
                letter == ' ' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return anchors;
}

TEST(Manual, ItsLinksLeadSomewhere) {
    for (const auto& page : manualPages()) {
        for (const std::string& link : textsBetween(contentsOf(page.string()), "](", ")")) {
            const std::size_t mark = link.find('#');
            const auto target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
            ASSERT_TRUE(exists(target)) << page << ": " << link;
            if (mark != std::string::npos) {
                EXPECT_THAT(anchorsOf(target), testing::Contains(link.substr(mark + 1))) << page;
            }
        }
    }
}

/// The options that a text names, each as a whole word.
std::set<std::string> optionsIn(std::string_view text) {
    std::set<std::string> names;
    while (takeFront(text, text.find("--")), !text.empty())
        names.emplace(takeFront(text, text.find_first_not_of("-abcdefghijklmnopqrstuvwxyz")));
    return names;
}

TEST(Manual, NamesEveryOption) {
    const std::string page = contentsOf(sourcePath("docs/command-line.md"));
    std::string manPage = contentsOf(sourcePath("packaging/man/triptych-cli.1"));
    std::erase(manPage, '\\');
    for (const cli::Command& command :
         {cli::ghostsCommand(), cli::generateCommand(), cli::tileCommand(), cli::treeCommand()}) {
        EXPECT_THAT(page, HasSubstr("## " + command.name));
        for (const cli::Option& option : command.options) {
            if (!option.name.starts_with("--")) {
                EXPECT_THAT(manPage, HasSubstr(option.name));
                continue;
            }
            EXPECT_TRUE(optionsIn(page).contains(option.name)) << option.name;
            EXPECT_TRUE(optionsIn(manPage).contains(option.name)) << option.name;
        }
    }
}

} // namespace
} // namespace triptych::test
