#include "rules/dhg/syntax.h"

#include <algorithm>
#include <charconv>

namespace feltwork::rules::dhg {
namespace {

using Kind = Syntax::Kind;

constexpr int deepest_nesting = 64;
constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";
constexpr std::string_view blanks = " \t\n\r";
constexpr std::string_view word_ends = " \t\n\r()[]{}'\";";

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

std::string position(const Place& place) {
  return "line " + std::to_string(place.line) + ", column " + std::to_string(place.column);
}

class Parser {
 public:
  Parser(std::string_view code, std::span<const Place> places) : code_{code}, places_{places} {}

  Syntax whole() {
    Syntax sequence{Kind::sequence, places_[0], {}, 0, items(0)};
    if (at_ < code_.size()) {
      throw Fault{places_[at_], in_quotes(code_.substr(at_, 1)) + " closes no bracket",
                  "Take it away, or add the bracket that it should close."};
    }
    return sequence;
  }

 private:
  void skip_to(std::size_t offset) { at_ = std::min(offset, code_.size()); }

  // Up to a closing bracket or the end.
  std::vector<Syntax> items(int depth) {
    std::vector<Syntax> read;
    for (skip_to(code_.find_first_not_of(blanks, at_));
         at_ < code_.size() && closers.find(code_[at_]) == std::string_view::npos;
         skip_to(code_.find_first_not_of(blanks, at_))) {
      if (code_[at_] == ';') {
        skip_to(code_.find('\n', at_));
      } else if (code_[at_] == '\'' || code_[at_] == '"') {
        read.push_back(text());
      } else {
        read.push_back(openers.find(code_[at_]) != std::string_view::npos ? bracket(depth + 1) : word());
      }
    }
    return read;
  }

  Syntax bracket(int depth) {
    const Place place = places_[at_];
    const std::string_view opener = code_.substr(at_++, 1);
    const std::string_view closer = closers.substr(openers.find(opener), 1);
    if (depth > deepest_nesting) {
      throw Fault{place, "brackets can nest " + std::to_string(deepest_nesting) + " deep",
                  "Move a part into a function."};
    }
    Syntax syntax{opener == "{" ? Kind::sequence : Kind::call, place, {}, 0, items(depth)};
    if (at_ == code_.size()) {
      throw Fault{place, "this " + in_quotes(opener) + " is never closed",
                  "Add a " + in_quotes(closer) + "."};
    }
    if (code_.substr(at_, 1) != closer) {
      throw Fault{places_[at_],
                  in_quotes(code_.substr(at_, 1)) + " cannot close the " + in_quotes(opener) + " at " +
                      position(place),
                  "Write " + in_quotes(closer) + " here, or before it."};
    }
    ++at_;
    return syntax;
  }

  // A quote within the text is written twice.
  Syntax text() {
    Syntax syntax{Kind::text, places_[at_]};
    const char quote = code_[at_];
    while (true) {
      const std::size_t end = code_.find(quote, at_ + 1);
      if (end == std::string_view::npos) {
        throw Fault{syntax.place, "this text is never closed",
                    "Add a closing quote. Within a text, write its quote twice: 'it''s'."};
      }
      syntax.text += code_.substr(at_ + 1, end - at_ - 1);
      at_ = end + 1;
      if (at_ == code_.size() || code_[at_] != quote) {
        return syntax;
      }
      syntax.text += quote;
    }
  }

  Syntax word() {
    const std::size_t start = at_;
    skip_to(code_.find_first_of(word_ends, at_));
    const std::string_view word = code_.substr(start, at_ - start);
    Syntax syntax{is_name(word) ? Kind::name : Kind::word, places_[start], std::string{word}};
    for (const std::string_view curly : {"\u2018", "\u2019", "\u201C", "\u201D", "\u00A0"}) {
      if (const std::size_t found = word.find(curly); found != std::string_view::npos) {
        throw Fault{places_[start + found], "this is a curly quote or a no-break space",
                    "Write a straight quote or a plain space."};
      }
    }
    const auto [end, error] = std::from_chars(word.begin(), word.end(), syntax.number);
    if (end == word.end() && error == std::errc{}) {
      syntax.kind = Kind::number;
    } else if (end == word.end()) {
      throw Fault{syntax.place, in_quotes(word) + " is too large a number"};
    } else if (const std::optional<int> gid = gid_in(word)) {
      syntax.kind = Kind::gid;
      syntax.number = *gid;
    }
    return syntax;
  }

  std::string_view code_;
  std::span<const Place> places_;
  std::size_t at_ = 0;
};

}  // namespace

Syntax parse(std::string_view code, std::span<const Place> places) {
  return Parser{code, places}.whole();
}

bool is_name(std::string_view word) {
  return !word.empty() && is_capital(word[0]) && std::ranges::all_of(word, [](char letter) {
    return is_capital(letter) || is_digit(letter) || letter == '_' || letter == '+' || letter == '-';
  });
}

bool looks_like_code(std::string_view text) {
  const std::size_t start = text.find_first_not_of(blanks);
  return start != std::string_view::npos && openers.find(text[start]) != std::string_view::npos;
}

std::optional<int> gid_in(std::string_view word) {
  constexpr std::string_view prefix = "gid";
  if (word.size() <= prefix.size() || !word.starts_with(prefix) || !is_digit(word[prefix.size()])) {
    return std::nullopt;
  }
  int gid = 0;
  const auto [end, error] = std::from_chars(word.begin() + prefix.size(), word.end(), gid);
  return end == word.end() && error == std::errc{} ? std::optional{gid} : std::nullopt;
}

}  // namespace feltwork::rules::dhg
