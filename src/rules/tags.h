// The elements that a game's XML can have. The reader, the reference, completion and the studio's forms all
// go by this one table.
#pragma once

#include <string_view>
#include <vector>

#include "rules/markup.h"
#include "world/tree.h"

namespace feltwork::rules {

// An attribute of an element.
struct Field {
  enum class Type { text, number, numbers, on_off, code, edge, flow, step, art, choice };

  std::string_view name;
  Type type = Type::text;
  std::string_view purpose;
  bool required = false;
  std::string_view choices;   // words
  std::string_view standard;  // what an object has if it is left out
};

std::string_view to_text(Field::Type type);

struct Tag {
  std::string_view name;
  std::string_view parents;  // words
  std::string_view purpose;
  std::vector<Field> fields;

  // The further attributes that it takes.
  enum class More { none, arguments, capitals, any } more = More::none;

  // For an object.
  bool is_named_in_code = false;
  std::string_view fixed;  // what cannot change in mid-match; with any, nor can the object come or go
  std::string_view grows;  // attributes that the engine gives it in play
  void (*furnish)(world::Tree&, world::NodeId) = nullptr;  // completes it once its children are there
  void (*conceal)(world::Tree&, world::NodeId) = nullptr;  // hides what it holds, as its facing and seat say

  const Field* field(std::string_view wanted) const;
};

using Tags = std::vector<Tag>;

// The game, its flows, and the objects that need no cards.
Tags core_tags();

// These, after the name, copies and place that most objects have.
std::vector<Field> placed(std::vector<Field> own);

// Null for a function. A gidN is a piece.
const Tag* tag_of(const Element& element, const Tags& tags);

// Notes each element and attribute, here and below, that the table does not allow.
void check_tags(const Element& element, std::string_view parent, const Tags& tags, Findings& findings);

// Throws a fault unless the value is whole numbers within these bounds.
std::vector<int> numbers_in(const Setting& setting, int least, int most);
int number_in(const Element& element, std::string_view setting, int otherwise, int least, int most);

// Whether an attribute is called arg0, arg1 and so on.
bool is_argument(std::string_view name);

}  // namespace feltwork::rules
