#include "rules/dhg/types.h"

#include <algorithm>

namespace feltwork::rules::dhg {
namespace {

using Kind = Syntax::Kind;

std::string in_words(Type type) {
  switch (type) {
    case Type::action:
      return "an action";
    case Type::integer:
      return "a number";
    case Type::boolean:
      return "a yes or no";
    case Type::string:
      return "a text";
    case Type::list:
      return "a list";
    case Type::object:
      return "an object";
    case Type::attribute:
      return "an attribute's name";
    case Type::audience:
      return "PUBLIC, PRIVATE or a player";
    case Type::sound:
      return "a sound's file";
    default:
      return "a value";
  }
}

bool is_literal_text(const Syntax& written) {
  return written.kind == Kind::word || written.kind == Kind::text;
}

bool fits(const Syntax& written, Type given, Type wanted) {
  if (wanted == Type::same || given == wanted) {
    return true;
  }
  if (given == Type::action || wanted == Type::action) {
    return false;
  }
  if (given == Type::any || wanted == Type::any) {
    return true;
  }
  const bool spells_a_number = !is_literal_text(written) || Value{std::string_view{written.text}}.as_number();
  switch (wanted) {
    case Type::integer:
      return given == Type::boolean || (given == Type::string && spells_a_number);
    case Type::object:
      return given == Type::integer || (given == Type::string && spells_a_number);
    case Type::boolean:
      return !is_literal_text(written);
    case Type::list:
      return given != Type::boolean;
    case Type::audience:
      return given != Type::boolean && !is_literal_text(written);
    case Type::attribute:
    case Type::sound:
      return given == Type::string;
    default:
      return true;
  }
}

std::string fix_for(const Syntax& written, Type given, Type wanted) {
  if (wanted == Type::action) {
    if (written.kind != Kind::call) {
      return "An action stands in brackets, with its name first.";
    }
    return given == Type::any ? "To run code that an attribute holds, write (DO ...) round it."
                              : "Keep the value with LET or UPDATE.";
  }
  if (written.kind == Kind::word && is_name(upper_case(written.text))) {
    return "A bare word is a text. If you mean a name, write " + upper_case(written.text) + ".";
  }
  return given == Type::list && wanted == Type::integer  ? "COUNT gives a list's length."
         : given == Type::list && wanted == Type::object ? "FIRST gives a list's first item."
                                                         : "";
}

std::string counted(std::size_t arguments) {
  return std::to_string(arguments) + (arguments == 1 ? " argument" : " arguments");
}

}  // namespace

void check_type(const Syntax& written, Type given, Type wanted) {
  if (!fits(written, given, wanted)) {
    const std::string what = written.text.empty() ? "this" : in_quotes(written.text);
    throw Fault{written.place, what + " is " + in_words(given) + ", where " + in_words(wanted) + " is needed",
                fix_for(written, given, wanted)};
  }
}

void check_count(const Syntax& call, std::string_view name, const Parameters& parameters, Type returns,
                 std::size_t arguments) {
  const auto least = static_cast<std::size_t>(std::ranges::count(parameters, false, &Parameter::optional));
  const bool is_open = !parameters.empty() && parameters.back().repeated;
  const std::string fix = "Write " + usage(name, parameters, returns) + ".";
  if (arguments < least || (!is_open && arguments > parameters.size())) {
    const bool is_exact = !is_open && least == parameters.size();
    const std::string takes = arguments < least ? (is_exact ? "" : "at least ") + counted(least)
                                                : (is_exact ? "" : "at most ") + counted(parameters.size());
    throw Fault{call.place,
                std::string{name} + " takes " + takes + ", and is given " + std::to_string(arguments), fix};
  }
  if (is_open && parameters.back().type == Type::details && arguments >= parameters.size() &&
      (arguments - parameters.size()) % 2 == 0) {
    throw Fault{call.items.back().place, "this detail has no value",
                "After the text come pairs, such as: seat TURN. To join texts, use CAT."};
  }
}

}  // namespace feltwork::rules::dhg
