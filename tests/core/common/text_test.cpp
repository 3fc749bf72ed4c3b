#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;
using testing::StartsWith;

TEST(DecodeText, UnifiesLineEnds) {
    EXPECT_EQ(decodeText("a\r\nb\rc\n\r\nd"), "a\nb\nc\n\nd");
    EXPECT_EQ(decodeText("a\r\r\nb\r\rc"), "a\nb\n\nc");
}

TEST(DecodeText, ReadsEveryEncodingAlike) {
    EXPECT_EQ(decodeText("\xEF\xBB\xBFé 1"), "é 1");
    EXPECT_EQ(decodeText("\xFF\xFE\xE9\0\xA0\0\x31\0"sv), "é 1");
    EXPECT_EQ(decodeText("\xFE\xFF\0\xE9\0 \0\x31"sv), "é 1");
    EXPECT_EQ(decodeText("\xFF\xFE\x3D\xD8\x7B\xDC"), "👻");
    EXPECT_EQ(decodeText("€👻"), "€👻");
}

TEST(DecodeText, KeepsTheAsciiOfWindows1252) {
    EXPECT_EQ(decodeText("K\xF6\xDFk\xE9\n1\xA0\xA0,2\xE9"), "K\uFFFD\uFFFDk\uFFFD\n1  ,2\uFFFD");
    EXPECT_EQ(decodeText("à"), "à");
}

TEST(DecodeText, RefusesBinaryDataAndHugeFiles) {
    EXPECT_THAT(test::refusalOf([] { decodeText("ab\nc\0"sv); }), StartsWith("2:2: this is not a text file"));
    EXPECT_THAT(test::refusalOf([] { decodeText("\xFF\xFE\x31\0\x3D\xD8"sv); }),
                HasSubstr("not valid UTF-16"));
    EXPECT_THAT(test::refusalOf([] { decodeText(std::string(maxFileBytes + 1, ' ')); }), HasSubstr("64 MiB"));
}

TEST(LineReader, NumbersLinesAndCountsColumnsInCharacters) {
    LineReader lines("\n \néx\n"sv);
    lines.skipBlankLines();
    const Line line = lines.take();
    EXPECT_TRUE(lines.atEnd());
    EXPECT_EQ(line.errorAt(line.text.find('x'), "bad").describe("f"), "f:3:2: bad");
}

TEST(ParseNumber, TakesPlainDecimalsOnly) {
    EXPECT_EQ(parseNumber<int>("010"), 10);
    EXPECT_EQ(parseNumber<unsigned>("-1"), std::nullopt);
    EXPECT_EQ(parseNumber<int>("1.5"), std::nullopt);
    EXPECT_EQ(parseNumber<int>("99999999999"), std::nullopt);
}

TEST(ParseWhole, TakesWholeFloatsUnlessTheyCouldBeThousands) {
    for (const char* text : {"7", "7.", "7.0", "7.000", "7.000000000000000000e+00"})
        EXPECT_EQ(parseWhole(text, 255), 7) << text;
    for (const char* text : {"", "-1", "-0.0", "1.5", "1.000", "nan", "inf", "1e9", "2001"})
        EXPECT_EQ(parseWhole(text, 2000), std::nullopt) << text;
}

TEST(ParseNumber, TakesFractionsInOneSpelling) {
    EXPECT_EQ(parseNumber<double>("-.5e1"), -5.0);
    for (const char* text : {"", ".", "+1", " 1", "1 ", "1,5", "1e", "1.2.3", "0x10", "inf", "1e999"})
        EXPECT_EQ(parseNumber<double>(text), std::nullopt) << text;
}

TEST(Printable, LeavesNothingThatATerminalWouldObey) {
    EXPECT_TRUE(isPrintable("é\t👻\n"));
    for (const std::string bad : {"\x1b", "\r", "\x7F", "\u009B", "\x9B", "\uFFFF", "\xC3"}) {
        EXPECT_FALSE(isPrintable("a" + bad));
        EXPECT_EQ(printable("a" + bad), "a\uFFFD");
    }
}

} // namespace
} // namespace triptych
