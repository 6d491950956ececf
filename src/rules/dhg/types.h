// Whether what is written in an argument's place can be of the type that belongs there.
#pragma once

#include "rules/dhg/function.h"
#include "rules/dhg/syntax.h"

namespace feltwork::rules::dhg {

// Throws a fault if it cannot. An attribute can hold anything, so a chain's type is `any`.
void check_type(const Syntax& written, Type given, Type wanted);

// Throws a fault unless a call with these arguments has one for each parameter that needs one.
void check_count(const Syntax& call, std::string_view name, const Parameters& parameters, Type returns,
                 std::size_t arguments);

}  // namespace feltwork::rules::dhg
