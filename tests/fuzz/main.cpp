#include "tests/fuzz/fuzzing.h"

#include <cstdint>
#include <cstdio>

namespace {

triptych::test::Fuzzers::mapped_type chosen;

} // namespace

/// Takes --reader=NAME, which libFuzzer ignores. Without one it lists the names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace triptych::test;
    constexpr std::string_view option = "--reader=";
    Fuzzers fuzzers = ghostsFuzzers();
    fuzzers.merge(tilingFuzzers());
    fuzzers.merge(treeFuzzers());
    for (int index = 1; index < *count; ++index)
        if (const std::string_view argument = (*arguments)[index]; argument.starts_with(option))
            chosen = fuzzers.at(argument.substr(option.size()));
    if (chosen)
        return 0;
    for (const auto& fuzzer : fuzzers)
        std::puts(std::string(fuzzer.first).c_str());
    std::fflush(stdout);
    std::quick_exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen({reinterpret_cast<const char*>(data), size});
    return 0;
}
