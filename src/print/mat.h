// The mat that AR stands the game on, for printing or for showing on a screen. Safe to call from any thread.
#pragma once

#include <map>
#include <string>

namespace feltwork::print {

enum class Paper { a4, letter, a3 };

// By the names that the command and the API take.
const std::map<std::string, Paper>& papers();

// One landscape page, with a margin that any home printer leaves room for.
std::string mat_pdf(Paper paper);

// The mat alone, with its text as outlines.
std::string mat_svg();

}  // namespace feltwork::print
