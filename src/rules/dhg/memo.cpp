#include "rules/dhg/memo.h"

#include <algorithm>

namespace feltwork::rules::dhg {
namespace {

constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
constexpr int bits_dropped = 40;  // the low ones of a product are the least mixed

bool is_identical(Value one, Value other) {
  return one.kind() == other.kind() &&
         (one.is_numeric() ? one.number() == other.number() : one.text() == other.text());
}

}  // namespace

std::optional<Memo::Question> Memo::Question::of(std::int64_t function, bool stuck,
                                                 std::span<const Known> arguments) {
  if (arguments.size() > most_arguments) {
    return std::nullopt;
  }
  Question question;
  question.function_ = 2 * function + (stuck ? 1 : 0);
  std::uint64_t hash = (question.function_ + 1) * golden_ratio;
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const auto& [value, audience] = arguments[place];
    if (audience != world::everyone || value.kind() == Value::Kind::list) {
      return std::nullopt;
    }
    question.arguments_[place] = value;
    hash = (hash + (value.is_numeric() ? value.number() : std::ssize(value.text()))) * golden_ratio;
  }
  question.hash_ = hash >> bits_dropped;
  return question;
}

bool Memo::Question::operator==(const Question& other) const {
  return function_ == other.function_ && std::ranges::equal(arguments_, other.arguments_, is_identical);
}

const Known* Memo::answer_to(const Question& question) const {
  const std::size_t number = numbers_[question.hash() % places];
  return number != 0 && entries_[number - 1].question == question ? &entries_[number - 1].answer : nullptr;
}

void Memo::keep(const Question& question, Known answer) {
  std::uint8_t& number = numbers_[question.hash() % places];
  if (number == 0) {
    entries_.push_back({question, answer});
    number = static_cast<std::uint8_t>(entries_.size());
  } else {
    entries_[number - 1] = {question, answer};
  }
}

}  // namespace feltwork::rules::dhg
