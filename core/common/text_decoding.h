#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace triptych {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20;
/// In a text or a document. A kind of puzzle may take fewer.
inline constexpr int maxPuzzlesInFile = 1'000'000;

/// Turns a file's bytes, UTF-8 or UTF-16 with a byte order mark, into valid UTF-8 with `\n` line ends and
/// plain spaces. Every format is ASCII, so a byte of another encoding can only be in a title, and becomes
/// U+FFFD. Throws InputError for binary data or too large a file.
std::string decodeText(std::string_view bytes);

} // namespace triptych
