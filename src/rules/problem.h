// What is wrong with a game, where, and how to mend it.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "world/name.h"

namespace feltwork::rules {

// Lines and columns count from 1, and columns count characters.
struct Place {
  world::Name file;
  int line = 1;
  int column = 1;

  // Moves past one byte of UTF-8.
  void pass(char byte);
  bool operator==(const Place&) const = default;
};

// A word that a game uses, and where.
struct Mention {
  std::string text;
  Place place;
};

struct Problem {
  Place place;
  std::string message;
  std::string fix;          // a sentence, or nothing
  bool is_warning = false;  // the game runs all the same

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

// "game.xml:12:5: the message. The fix."
std::string to_text(const Problem& problem);

// An error in a game's files, found as they are read or as they run.
class Fault : public std::runtime_error {
 public:
  explicit Fault(Problem problem) : std::runtime_error{to_text(problem)}, problem_{std::move(problem)} {}
  Fault(Place place, std::string message, std::string fix = {})
      : Fault{Problem{place, std::move(message), std::move(fix)}} {}

  const Problem& problem() const { return problem_; }

 private:
  Problem problem_;
};

// Gathers problems, so that one does not hide the next. Past a hundred it drops them.
class Findings {
 public:
  void add(Problem problem);
  void warn(Place place, std::string message, std::string fix = {});

  // Runs `read`, and notes a fault that it throws. Any other error is taken to be at `place`.
  void attempt(Place place, const auto& read) {
    try {
      read();
    } catch (const Fault& fault) {
      add(fault.problem());
    } catch (const std::exception& error) {
      add({place, error.what()});
    }
  }

  bool has_errors() const { return has_errors_; }
  bool full() const;
  bool overflows() const { return has_errors_ && full(); }  // there is no use in reading on

  // In the order of the files' lines.
  Problems sorted() const;

 private:
  Problems problems_;
  bool has_errors_ = false;
};

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// The name of each item, to make a suggestion from.
std::vector<std::string_view> names_of(const auto& items, const auto& name) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) {
    names.emplace_back(std::invoke(name, item));
  }
  return names;
}

// The candidate that a slip of the hand or of letter case would explain, or nothing.
std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& candidates);

// "Did you mean 'X'?" for the nearest, or else the other text.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates,
                       const std::string& otherwise = {});

// "a, b or c"
std::string alternatives(const std::vector<std::string_view>& words);

// So that a name reads the same under any locale.
std::string upper_case(std::string_view text);
std::string lower_case(std::string_view text);

inline bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace feltwork::rules
