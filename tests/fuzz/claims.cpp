#include "core/ghosts/claims.h"

#include "tests/fuzz/fuzzing.h"

#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto read = [](std::string_view bytes) {
        ghosts::confidenceInClaims(bytes);
        std::vector<ghosts::Claim> claims = ghosts::readClaims(bytes, 20).value;
        std::erase_if(claims, [](const ghosts::Claim& claim) { return claim.isMissing; });
        return claims;
    };
    const auto write = [](const std::vector<ghosts::Claim>& claims) {
        std::string text;
        for (const ghosts::Claim& claim : claims)
            text += claim.steps ? std::to_string(*claim.steps) + '\n' : "impossible\n";
        return text;
    };
    return test::fuzzRoundTrip(data, size, read, write);
}
