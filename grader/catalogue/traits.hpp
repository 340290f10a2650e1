#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What code may ask about a finding in place of its id. A catalogue entry lists its own as
// `traits`, and those of one variant as `variant-traits.NAME`.
namespace rastercheck::grader {

enum class Trait : std::uint8_t {
    transient,    // A busy machine may be to blame, so another run may not repeat it.
    masks,        // Its check can name no other mistake until it is fixed.
    unwritten,    // The function does nothing yet.
    unexplained,  // It names no cause.
    convention,   // It states a sound choice of the student's.
    omission,     // A step is missing from the rasterizer's loop over pixels, or from a shader.
    displaces,    // It moves the picture's edges, so a misplaced sample can hide behind it.
};

// As the catalogue and results spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 7> trait_names{
    "transient", "masks", "unwritten", "unexplained", "convention", "omission", "displaces"};

// An id that the catalogue lacks, as a stored result may hold, has none.
std::vector<std::string> traits_of(const std::string& id, const std::string& variant = "");
bool has_trait(Trait trait, const std::string& id, const std::string& variant = "");

}  // namespace rastercheck::grader
