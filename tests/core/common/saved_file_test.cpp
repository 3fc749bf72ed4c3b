#include "core/common/saved_file.h"
#include "core/common/text_decoding.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace triptych {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const SavedKind notes{"notes", 2, {{"pages", 3}}};

std::string notesRefusal(const std::string& text) {
    return test::refusalOf([&] { SavedValue::parse(text, notes); });
}

TEST(SavedFile, OpensEveryFormatUpToTheKindsNewest) {
    for (const int format : {1, 2})
        EXPECT_EQ(
            SavedValue::parse(writeSavedFile("notes", format, {{"title", "`a`"}}), notes)["title"].text(),
            "`a`");
    EXPECT_THAT(
        notesRefusal(writeSavedFile("notes", 3, {{"title", ""}})),
        StartsWith("2:13: this document has format 3, from a newer Triptych; this one reads up to format 2"));
    EXPECT_THAT(notesRefusal(writeSavedFile("songs", 3, {{"title", ""}})), HasSubstr("of kind 'songs'"));
}

TEST(SavedFile, OpensFromAQuotedFenceWithTruePlaces) {
    const std::string text = "> ```json\n> {\"format\": 1,\n>  \"kind\": \"notes\"}\n> ```";
    EXPECT_TRUE(holdsSavedFile(text));
    EXPECT_EQ(SavedValue::parse(text, notes)["kind"].error("").describe(""), ":3:12: ");
}

TEST(SavedFile, RefusesALongListBeforeParsing) {
    EXPECT_EQ(notesRefusal(R"({"pages": [{}, {}, {}], "kind": "notes", "format": 1})"), "accepted");
    EXPECT_EQ(notesRefusal(R"({"pages": [{}, {}, {}, {}, this is never reached)"),
              "1:11: this list has more entries than the limit of 3");
    std::string zeros(2 * maxJsonValues, ',');
    for (std::size_t at = 0; at < zeros.size(); at += 2)
        zeros[at] = '0';
    EXPECT_THAT(notesRefusal('[' + zeros), HasSubstr("more values than the limit of 6000000"));
}

TEST(SavedFile, NamesItsKindWithoutParsing) {
    const std::vector<std::string> known{"notes"};
    EXPECT_EQ(kindOfSavedFile(R"({"a": [{"kind": "O"}], "kind": "notes", cut short)", known), "notes");
    const auto refusal = [&](const char* text) {
        return test::refusalOf([&] { kindOfSavedFile(text, known); });
    };
    EXPECT_EQ(refusal(R"({"kind": "songs"})"), "1:10: there is no puzzle of kind 'songs'");
    EXPECT_THAT(refusal(R"({"format": 1})"), HasSubstr("\"kind\" is missing"));
    EXPECT_THAT(refusal(R"({"format": 1, "ki)"), HasSubstr("cut short"));
}

TEST(SavedFile, IsNeverWrittenTooLargeToOpen) {
    const auto holding = [](std::size_t bytes) {
        return writeSavedFile("notes", 1, {{"pages", {1, 2, 3}}, {"title", std::string(bytes, 'a')}});
    };
    // Only without its indentation does this one fit.
    EXPECT_LE(holding(maxFileBytes - 60).size(), maxFileBytes);
    EXPECT_THROW(holding(maxFileBytes), std::length_error);
}

} // namespace
} // namespace triptych
