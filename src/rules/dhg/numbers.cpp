#include "rules/dhg/numbers.h"

#include <functional>

namespace feltwork::rules::dhg {
namespace {

constexpr std::int64_t widest_draw = 1'000'000'000;

template <std::int64_t (*combine)(Call, std::int64_t, std::int64_t)>
Value fold(Call call) {
  std::int64_t result = call.integer(0);
  for (std::size_t place = 1; place < call.count(); ++place) {
    result = combine(call, result, call.integer(place));
  }
  return result;
}

std::int64_t checked(Call call, bool overflowed, std::int64_t result) {
  if (overflowed) {
    call.fail("this number has grown too large");
  }
  return result;
}

std::int64_t product(Call call, std::int64_t one, std::int64_t other) {
  std::int64_t result = 0;
  const bool overflowed = __builtin_mul_overflow(one, other, &result);
  return checked(call, overflowed, result);
}

std::int64_t quotient(Call call, std::int64_t number, std::int64_t by) {
  if (by == 0) {
    call.fail("cannot divide by zero");
  }
  if (by == -1) {
    return difference(call, 0, number);
  }
  return number / by - (number % by != 0 && (number < 0) != (by < 0) ? 1 : 0);
}

std::int64_t remainder(Call call, std::int64_t number, std::int64_t by) {
  return difference(call, number, product(call, quotient(call, number, by), by));
}

std::int64_t lesser(Call /*call*/, std::int64_t one, std::int64_t other) {
  return std::min(one, other);
}

std::int64_t greater(Call /*call*/, std::int64_t one, std::int64_t other) {
  return std::max(one, other);
}

Value magnitude(Call call) {
  const std::int64_t number = call.integer(0);
  return number < 0 ? difference(call, 0, number) : number;
}

template <typename Order>
Value compare(Call call) {
  const std::int64_t one = call.integer(0);
  return Order{}(one, call.integer(1));
}

Value random_number(Call call) {
  const std::int64_t least = call.integer(0);
  const std::int64_t spread = difference(call, call.integer(1), least);
  if (spread < 0 || spread >= widest_draw) {
    call.fail("RANDOM takes the lesser number first, and up to a billion to draw from");
  }
  return least + call.chance().below(spread + 1);
}

constexpr Function functions[] = {
    {"ADD", "number:integer numbers:integer+", Type::integer, fold<sum>, "Their sum."},
    {"SUB", "number:integer numbers:integer+", Type::integer, fold<difference>,
     "The first, less the others."},
    {"MUL", "number:integer numbers:integer+", Type::integer, fold<product>, "Their product."},
    {"DIV", "number:integer by:integer", Type::integer, fold<quotient>, "The quotient, rounded down."},
    {"MOD", "number:integer by:integer", Type::integer, fold<remainder>,
     "What DIV leaves over: [MOD -1 4] is 3."},
    {"MIN", "number:integer numbers:integer+", Type::integer, fold<lesser>, "The least of them."},
    {"MAX", "number:integer numbers:integer+", Type::integer, fold<greater>, "The greatest of them."},
    {"ABS", "number:integer", Type::integer, magnitude, "The number without its sign."},
    {"LT", "one:integer other:integer", Type::boolean, compare<std::less<>>, "Whether the first is less."},
    {"LE", "one:integer other:integer", Type::boolean, compare<std::less_equal<>>,
     "Whether the first is less, or equal."},
    {"GT", "one:integer other:integer", Type::boolean, compare<std::greater<>>,
     "Whether the first is greater."},
    {"GE", "one:integer other:integer", Type::boolean, compare<std::greater_equal<>>,
     "Whether the first is greater, or equal."},
    {"RANDOM", "least:integer most:integer", Type::integer, random_number,
     "A number from `least` to `most`, each as likely, from the table's generator."},
};

}  // namespace

std::int64_t sum(Call call, std::int64_t one, std::int64_t other) {
  std::int64_t result = 0;
  const bool overflowed = __builtin_add_overflow(one, other, &result);
  return checked(call, overflowed, result);
}

std::int64_t difference(Call call, std::int64_t one, std::int64_t other) {
  std::int64_t result = 0;
  const bool overflowed = __builtin_sub_overflow(one, other, &result);
  return checked(call, overflowed, result);
}

Group number_functions() {
  return {"Numbers", functions};
}

}  // namespace feltwork::rules::dhg
