#pragma once

#include <string>
#include <vector>

namespace triptych {

/// A place where a text could mean two things, and the meaning that a reader took.
struct Doubt {
    int line = 1;
    /// Worded like an InputError: `these lines were read as one board`.
    std::string taken;
    /// The name by which to ask the reader for the other meaning; empty if only an edit can get it.
    std::string otherReading;
    /// What asking for it does: `read each line as a board`.
    std::string otherEffect;
};

/// What a reader made of a text, with the first doubt of each kind.
template <typename Value>
struct Doubted {
    Value value;
    std::vector<Doubt> doubts;
};

} // namespace triptych
