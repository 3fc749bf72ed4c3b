#include "tests/ui/frame/waiting.h"
#include "ui/frame/document.h"
#include "ui/frame/tab_frame.h"
#include "ui/shell/files.h"
#include "ui/shell/recovery.h"

#include <stdexcept>

namespace triptych::ui {
namespace {

/// The least that recovery needs, so that this runs under ThreadSanitizer without the puzzles.
class NotesTab : public TabFrame {
public:
    NotesTab() : TabFrame({.kind = "notes", .iconName = "open"}) {}

    Document<std::string>& document() override { return notes_; }
    void clear() override {}
    Reader reader() override { return {}; }
    std::vector<TextExport> textExports() const override { return {}; }
    std::function<std::string()> saver() const override {
        return
            [text = notes_.snapshot()] { return *text == "too long" ? throw std::length_error("") : *text; };
    }

private:
    Document<std::string> notes_;
};

TEST(RecoveryWriter, KeepsTheLastCopyThatCouldBeWrittenAndComplainsOnce) {
    auto* tab = new NotesTab;
    const Workspace workspace({tab});
    {
        Recovery recovery(workspace);
        int complaints = 0;
        QObject::connect(&recovery, &Recovery::failed, &recovery, [&] { ++complaints; });
        for (const char* text : {"one", "two", "too long"}) {
            tab->document().replace("Type", text);
            EXPECT_EQ(recovery.flush(), text != std::string("too long"));
        }
        tab->document().undo();
        tab->document().redo();
        EXPECT_FALSE(recovery.flush());
        ASSERT_TRUE(eventually([&] { return complaints > 0; }));
        EXPECT_EQ(complaints, 1);
    }
    const auto folders = RecoveryFolder::claimAbandoned();
    ASSERT_EQ(folders.size(), 1U);
    EXPECT_EQ(readFile(folders[0]->entries().at(0).file), "two");
    folders[0]->removeAll();
}

TEST(RecoveryWriter, WritesBehindTheEditsAndDiscardsOnlyAfterThat) {
    auto* tab = new NotesTab;
    const Workspace workspace({tab});
    {
        Recovery recovery(workspace);
        bool hasFailed = false;
        QObject::connect(&recovery, &Recovery::failed, &recovery, [&] { hasFailed = true; });
        tab->document().replace("Type", "too long");
        ASSERT_TRUE(eventually([&] { return hasFailed; }));
        tab->document().replace("Type", "short");
        EXPECT_TRUE(recovery.flush());
        recovery.discard();
    }
    EXPECT_THAT(RecoveryFolder::claimAbandoned(), testing::IsEmpty());
}

} // namespace
} // namespace triptych::ui
