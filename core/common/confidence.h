#pragma once

namespace triptych {

/// How sure a reader is that a text is meant for it, judged by its own format alone. The surest reader gets
/// the text, and may still refuse it.
enum class Confidence {
    None,
    Possible, ///< It has something of the format, and something that is foreign to it.
    Likely,   ///< It fits the format, but has only what any grid or list of numbers has.
    Certain,  ///< It has a header or a mark that is the format's own.
};

} // namespace triptych
