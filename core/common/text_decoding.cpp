#include "core/common/text_decoding.h"

#include "core/common/input_error.h"
#include "core/common/text.h"

#include <algorithm>

namespace triptych {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

bool isSurrogate(char32_t character) {
    return character >= 0xD800 && character < 0xE000;
}

/// Collects decoded characters, and cleans them as they come.
class PlainText {
public:
    explicit PlainText(std::size_t capacity) { text_.reserve(capacity); }

    void add(char32_t character) {
        const bool endsCrLf = character == '\n' && previous_ == '\r';
        previous_ = character;
        switch (character) {
        case 0: refuseBinary();
        case '\n':
        case '\r':
        case 0x2028: // line separator
            if (!endsCrLf)
                endLine();
            break;
        case 0xA0:   // no-break space
        case 0x2007: // figure space
        case 0x2009: // thin space
        case 0x202F: // narrow no-break space
            text_ += ' ';
            break;
        case 0x2212: // minus sign
            text_ += '-';
            break;
        case 0x1A:   // DOS end of file
        case 0x200B: // zero-width space
        case 0x200E: // left-to-right mark
        case 0xFEFF: // byte order mark, which joined files also have in the middle
            break;
        default: encode(character);
        }
    }

    std::string finish() {
        dropFence();
        return std::move(text_);
    }

private:
    [[noreturn]] void refuseBinary() const {
        const Line line{std::string_view(text_).substr(lineStart_), lineNumber_};
        throw line.errorAt(line.text.size(), "this is not a text file, or it is UTF-16 without a byte "
                                             "order mark; save it as UTF-8");
    }

    void endLine() {
        dropFence();
        text_ += '\n';
        lineStart_ = text_.size();
        ++lineNumber_;
    }

    void dropFence() {
        const std::string_view line = trimmed(std::string_view(text_).substr(lineStart_));
        const bool opensFence = line.starts_with("```") || line.starts_with("~~~");
        // A fence with data on its own line is left for the reader to refuse.
        if (opensFence && line.find_first_of("([{,#") == std::string_view::npos)
            text_.resize(lineStart_);
    }

    void encode(char32_t character) {
        if (character < 0x80) {
            text_ += static_cast<char>(character);
            return;
        }
        const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        text_ += static_cast<char>(0xFF80U >> trailing | character >> 6 * trailing);
        for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6)
            text_ += static_cast<char>(0x80 | (character >> shift & 0x3F));
    }

    std::string text_;
    std::size_t lineStart_ = 0;
    int lineNumber_ = 1;
    char32_t previous_ = 0;
};

/// Removes one character from the front. A byte that starts no valid UTF-8 sequence is taken as Latin-1.
char32_t takeUtf8(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    if (lead < 0xC2 || lead > 0xF4)
        return lead;
    const std::size_t trailing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    const std::string_view tail = bytes.substr(0, trailing);
    if (tail.size() < trailing || !std::ranges::all_of(tail, continuesCharacter))
        return lead;
    char32_t character = lead & 0x3FU >> trailing;
    for (const char byte : tail)
        character = character << 6 | (byte & 0x3F);
    const char32_t smallest = trailing == 1 ? 0x80 : trailing == 2 ? 0x800 : 0x10000;
    if (character < smallest || character > 0x10FFFF || isSurrogate(character))
        return lead;
    bytes.remove_prefix(trailing);
    return character;
}

char32_t takeUtf16(std::string_view& bytes, bool bigEndian) {
    const auto takeUnit = [&]() -> char32_t {
        if (bytes.size() < 2) {
            bytes = {};
            return replacementCharacter;
        }
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
        bytes.remove_prefix(2);
        return high << 8 | low;
    };
    const char32_t first = takeUnit();
    if (!isSurrogate(first))
        return first;
    const char32_t second = takeUnit();
    if (first >= 0xDC00 || second < 0xDC00 || !isSurrogate(second))
        return replacementCharacter;
    return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
}

} // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.size() > maxFileBytes)
        throw InputError(1, 1, "the file is larger than the limit of 64 MiB");
    const bool bigEndian = bytes.starts_with("\xFE\xFF");
    const bool utf16 = bigEndian || bytes.starts_with("\xFF\xFE");
    PlainText text(bytes.size());
    while (!bytes.empty())
        text.add(utf16 ? takeUtf16(bytes, bigEndian) : takeUtf8(bytes));
    return text.finish();
}

} // namespace triptych
