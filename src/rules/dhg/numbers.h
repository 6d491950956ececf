// Whole numbers of 64 bits. A result that does not fit is a fault at the call.
#pragma once

#include "rules/dhg/machine.h"

namespace feltwork::rules::dhg {

std::int64_t sum(Call call, std::int64_t one, std::int64_t other);
std::int64_t difference(Call call, std::int64_t one, std::int64_t other);

}  // namespace feltwork::rules::dhg
