// What a machine that only looks has worked out already. Its tree stays as it is, so each answer stands.
#pragma once

#include <boost/container/static_vector.hpp>

#include "rules/dhg/machine.h"

namespace feltwork::rules::dhg {

// What it keeps and drops never depends on an address, so the same code always takes the same steps.
class Memo {
 public:
  // A call of one of the game's functions.
  class Question {
   public:
    // Nothing if there are many arguments, or one is a list or a secret.
    static std::optional<Question> of(std::int64_t function, bool stuck, std::span<const Known> arguments);

    bool operator==(const Question& other) const;
    std::size_t hash() const { return hash_; }

   private:
    static constexpr std::size_t most_arguments = 3;

    std::int64_t function_ = 0;
    std::uint64_t hash_ = 0;
    std::array<Value, most_arguments> arguments_;
  };

  Memo() {}  // NOLINT(modernize-use-equals-default): a defaulted one would have its tables zeroed

  const Known* answer_to(const Question& question) const;
  void keep(const Question& question, Known answer);

  // The value of something that is told by its address, such as a stored list or an object's name.
  Value once(const void* source, const auto& work_out) {
    for (const auto& [address, value] : values_) {
      if (address == source) {
        return value;
      }
    }
    const Value value = work_out();
    if (values_.size() < values_.capacity()) {
      values_.emplace_back(source, value);
    }
    return value;
  }

 private:
  static constexpr std::size_t places = 128;
  static constexpr std::size_t most_values = 32;

  struct Entry {
    Question question;
    Known answer;
  };

  std::array<std::uint8_t, places> numbers_{};  // of the entry for each hash, from 1
  boost::container::static_vector<Entry, places> entries_;
  boost::container::static_vector<std::pair<const void*, Value>, most_values> values_;
};

}  // namespace feltwork::rules::dhg
