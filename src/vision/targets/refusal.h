// Why a picture cannot become a target.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace feltwork::vision {

// The WebAssembly interface returns these numbers, negated.
enum class Refusal { bad_frame = 1, tiny, huge, blank, bad_corners, bad_size, too_many };

std::string_view sentence_for(Refusal refusal);

// For a picture that is too small or too large.
std::optional<Refusal> refusal_of_size(std::int64_t width, std::int64_t height);

}  // namespace feltwork::vision
