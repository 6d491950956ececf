// DHG as it is written: words, numbers, texts and three kinds of bracket.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "rules/problem.h"

namespace feltwork::rules::dhg {

struct Syntax {
  enum class Kind {
    name,      // in capitals: a function, a local or a named object
    word,      // any other bare word, which stands for itself
    text,      // in quotes
    number,    // a whole one
    gid,       // gid12
    call,      // in ( ) or [ ]: a call or a chain of attributes
    sequence,  // in { }, or a whole piece of code
  };

  Kind kind = Kind::sequence;
  Place place;
  std::string text;
  std::int64_t number = 0;
  std::vector<Syntax> items;
};

// `places` has the place of each byte, and of the end. Throws a fault.
Syntax parse(std::string_view code, std::span<const Place> places);

bool is_name(std::string_view word);

// Whether a text starts as code does.
bool looks_like_code(std::string_view text);

// The 12 of "gid12".
std::optional<int> gid_in(std::string_view word);

}  // namespace feltwork::rules::dhg
