#include "core/common/text_decoding.h"

#include "core/common/text.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace triptych {
namespace {

/// What editors and web pages slip into a text unseen.
constexpr auto invisibles = std::to_array<Substitute>({
    {"\r\r\n", "\n"}, // Windows line ends, converted once too often
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\u2028", "\n"}, // line separator
    {"\u00A0", " "},  // no-break space
    {"\u2007", " "},  // figure space
    {"\u2009", " "},  // thin space
    {"\u202F", " "},  // narrow no-break space
    {"\u3000", " "},  // ideographic space
    {"\u2212", "-"},  // minus sign
    {"\x1A", ""},     // DOS end of file
    {"\u200B", ""},   // zero-width space
    {"\u200E", ""},   // left-to-right mark
    {"\uFEFF", ""},   // byte order mark, which joined files also have in the middle
});

bool isPlainAscii(char c) {
    return static_cast<signed char>(c) >= ' ' || c == '\n' || c == '\t';
}

std::string withoutInvisibles(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto plain = std::ranges::find_if_not(bytes, [](char c) { return isPlainAscii(c); });
        text += takeFront(bytes, plain - bytes.begin());
        if (const Substitute* found = substituteAt(bytes, invisibles)) {
            text += found->with;
            bytes.remove_prefix(found->what.size());
        } else if (bytes.starts_with('\xA0') && (text.empty() || isPlainAscii(text.back()))) {
            // The no-break space of Windows-1252 is the one such byte that can stand amid data.
            text += ' ';
            bytes.remove_prefix(1);
        } else {
            text += takeFront(bytes, 1);
        }
    }
    return text;
}

std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t index = 0; index < units.size(); ++index) {
        const auto high = static_cast<unsigned char>(bytes[2 * index + (isBigEndian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[2 * index + (isBigEndian ? 1 : 0)]);
        units[index] = static_cast<char16_t>(high << 8 | low);
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        throw errorAtOffset(text, text.size(), "this is not valid UTF-16; save the file as UTF-8");
    }
    return text;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.size() > maxFileBytes)
        throw InputError(1, 1, "the file is larger than the limit of 64 MiB");
    const bool isBigEndian = bytes.starts_with("\xFE\xFF");
    std::string text = isBigEndian || bytes.starts_with("\xFF\xFE")
                           ? withoutInvisibles(fromUtf16(bytes, isBigEndian))
                           : withoutInvisibles(bytes);
    if (!utf8::is_valid(text.begin(), text.end()))
        text = utf8::replace_invalid(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        throw errorAtOffset(
            text, zero,
            "this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8");
    return text;
}

} // namespace triptych
