// The sizes of paper that can be printed on.
#pragma once

#include <map>
#include <string>

namespace feltwork::print {

enum class Paper { a4, letter, a3 };

struct Size {
  double width_mm;
  double height_mm;
};

// By the names that the commands and the API take.
const std::map<std::string, Paper>& papers();

Size upright_size(Paper paper);

}  // namespace feltwork::print
