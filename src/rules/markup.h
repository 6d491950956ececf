// A game's XML as plain elements, each of which knows its place in its file.
#pragma once

#include <string>
#include <vector>

#include "rules/problem.h"

namespace feltwork::rules {

// One attribute.
struct Setting {
  std::string name;
  std::string value;
  Place place;
  Place value_place;
  std::string written;  // the value as the file has it, if that differs

  // The place of each byte of the value, and of its end.
  std::vector<Place> places() const;
};

struct Element {
  std::string name;
  Place place;
  std::vector<Setting> settings;
  std::vector<Element> children;

  const Setting* find(std::string_view setting) const;
  std::string_view text(std::string_view setting, std::string_view otherwise = {}) const;

  // Throws a fault if it is missing or empty.
  const Setting& required(std::string_view setting) const;
};

// A text as any editor saves it, without its byte-order mark and with plain line ends.
// Throws a fault if it is not UTF-8.
std::string clean_text(std::string_view saved, world::Name file);

// The elements at the top of a clean text. Throws a fault for anything that is not well-formed.
std::vector<Element> read_markup(const std::string& text, world::Name file);

}  // namespace feltwork::rules
