#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace triptych {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20;

/// Turns a file's bytes into valid UTF-8 with `\n` line ends, keeping every line's number. Reads UTF-8,
/// UTF-16 with a byte order mark, and Latin-1; makes plain spaces of no-break ones, drops invisible marks,
/// and empties the lines of a Markdown code fence. Throws InputError for binary data or too large a file.
std::string decodeText(std::string_view bytes);

} // namespace triptych
