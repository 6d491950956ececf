#include "print/paper.h"

namespace feltwork::print {

const std::map<std::string, Paper>& papers() {
  static const std::map<std::string, Paper> by_name{
      {"a4", Paper::a4}, {"letter", Paper::letter}, {"a3", Paper::a3}};
  return by_name;
}

Size upright_size(Paper paper) {
  switch (paper) {
    case Paper::letter:
      return {215.9, 279.4};
    case Paper::a3:
      return {297, 420};
    case Paper::a4:
      break;
  }
  return {210, 297};
}

}  // namespace feltwork::print
