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

TEST(SavedFile, RefusesALongListAsSoonAsItIsTooLong) {
    EXPECT_EQ(notesRefusal(R"({"pages": [{}, {}, {}], "kind": "notes", "format": 1})"), "accepted");
    EXPECT_EQ(notesRefusal(R"({"pages": [{}, {}, {}, {}, this is never reached)"),
              "1:11: this list has more entries than the limit of 3");
    std::string zeros(2 * maxJsonValues, ',');
    for (std::size_t at = 0; at < zeros.size(); at += 2)
        zeros[at] = '0';
    EXPECT_THAT(notesRefusal('[' + zeros), HasSubstr("more values than the limit of 6000000"));
}

TEST(SavedFile, NamesItsKind) {
    const std::vector<std::string> known{"notes"};
    EXPECT_EQ(kindOfSavedFile(R"({"a": [{"kind": "O"}], "kind": "notes"})", known), "notes");
    const auto refusal = [&](const char* text) {
        return test::refusalOf([&] { kindOfSavedFile(text, known); });
    };
    EXPECT_EQ(refusal(R"({"kind": "songs"})"), "1:10: there is no puzzle of kind 'songs'");
    EXPECT_THAT(refusal(R"({"format": 1})"), HasSubstr("\"kind\" is missing"));
    EXPECT_THAT(refusal(R"({"format": 1, "ki)"), HasSubstr("cut short"));
}

TEST(SavedValue, IsTheSameFromJsonAndYamlAndKnowsItsPlaces) {
    const SavedValue json =
        SavedValue::parseJson("{\"a\": [7,-2.5e0 ,[1, 2]],\n \"b\": {}, \"c\": \"x\", \"c\": 1}");
    const SavedValue yaml =
        SavedValue::parseYaml("Title\nd: &p [1, 2]\na: [7, -2.5, *p]\nb:\nc: x\nc: 1", {"d"});
    for (const SavedValue& root : {json, yaml}) {
        const std::vector<SavedValue> items = root["a"].items();
        ASSERT_EQ(items.size(), 3U);
        EXPECT_EQ(items[0].integer(0, 9), 7);
        EXPECT_EQ(items[1].number(), -2.5);
        EXPECT_EQ(items[2].cell({3, 3}), (Cell{1, 2}));
        EXPECT_TRUE(root["b"].isEmpty());
        EXPECT_FALSE(root.find("e"));
        EXPECT_THAT(test::refusalOf([&] { root["c"]; }), HasSubstr("given twice"));
    }
    EXPECT_EQ(json["a"].items()[1].error("").describe(""), ":1:10: ");
    EXPECT_EQ(json["a"].items()[2].error("").describe(""), ":1:18: ");
    EXPECT_EQ(json["b"].error("").describe(""), ":2:7: ");
    EXPECT_EQ(yaml["a"].items()[1].error("").describe(""), ":3:8: ");
    EXPECT_EQ(test::refusalOf([] { SavedValue::parseJson("[1, 1e999]"); }), "1:5: this number is too large");
}

TEST(SavedValue, CountsAnAliasOfALongScalarByItsLength) {
    std::string text = "a: &long " + std::string(1 << 20, '0') + "\nb:\n";
    for (int alias = 0; alias < 300; ++alias)
        text += "- *long\n";
    EXPECT_THAT(test::refusalOf([&] { SavedValue::parseYaml(text, {"a"}); }),
                HasSubstr("more values than the limit"));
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
