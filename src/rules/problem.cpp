#include "rules/problem.h"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <map>
#include <numeric>
#include <tuple>

namespace feltwork::rules {
namespace {

constexpr std::size_t most_problems = 100;
constexpr std::size_t longest_quotation = 40;  // bytes

// Letters added, dropped, changed or swapped with a neighbour.
std::size_t slips_between(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= one.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= other.size(); ++j) {
      row[j] = std::min({row[j - 1] + 1, above[j] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

void Place::pass(char byte) {
  if (byte == '\n') {
    ++line;
    column = 1;
  } else if (!continues_a_character(byte)) {
    ++column;
  }
}

std::string to_text(const Problem& problem) {
  const Place& place = problem.place;
  return std::string{place.file.text()} + ":" + std::to_string(place.line) + ":" +
         std::to_string(place.column) + ": " + (problem.is_warning ? "warning: " : "") + problem.message +
         (problem.fix.empty() ? "" : ". " + problem.fix);
}

void Findings::add(Problem problem) {
  const bool is_first_error = !has_errors_ && !problem.is_warning;
  has_errors_ = has_errors_ || is_first_error;
  if ((is_first_error || !full()) && std::ranges::count(problems_, problem) == 0) {
    problems_.push_back(std::move(problem));
  }
}

void Findings::warn(Place place, std::string message, std::string fix) {
  add({place, std::move(message), std::move(fix), true});
}

bool Findings::full() const {
  return problems_.size() >= most_problems;
}

Problems Findings::sorted() const {
  std::multimap<std::tuple<std::string_view, int, int>, const Problem*> by_place;
  for (const Problem& problem : problems_) {
    by_place.emplace(std::tuple{problem.place.file.text(), problem.place.line, problem.place.column},
                     &problem);
  }
  Problems problems;
  for (const auto& [place, problem] : by_place) {
    problems.push_back(*problem);
  }
  return problems;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min({text.size(), longest_quotation, text.find('\n')});
  while (length > 0 && length < text.size() && continues_a_character(text[length])) {
    --length;
  }
  return "'" + std::string{text.substr(0, length)} + (length < text.size() ? "...'" : "'");
}

std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& candidates) {
  std::string_view found;
  const std::string wanted = upper_case(typed.substr(0, longest_quotation));
  std::size_t fewest = std::min<std::size_t>(wanted.size() / 3, 2) + 1;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() >= wanted.size() + fewest || wanted.size() >= candidate.size() + fewest) {
      continue;
    }
    if (const std::size_t slips = slips_between(wanted, upper_case(candidate)); slips < fewest) {
      fewest = slips;
      found = candidate;
    }
  }
  return found;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates,
                       const std::string& otherwise) {
  const std::string_view meant = nearest(typed, candidates);
  return meant.empty() ? otherwise : "Did you mean " + in_quotes(meant) + "?";
}

std::string alternatives(const std::vector<std::string_view>& words) {
  std::string text;
  for (std::size_t place = 0; place < words.size(); ++place) {
    text.append(place == 0 ? "" : place + 1 == words.size() ? " or " : ", ").append(words[place]);
  }
  return text;
}

std::string upper_case(std::string_view text) {
  return boost::to_upper_copy(std::string{text}, std::locale::classic());
}

std::string lower_case(std::string_view text) {
  return boost::to_lower_copy(std::string{text}, std::locale::classic());
}

}  // namespace feltwork::rules
