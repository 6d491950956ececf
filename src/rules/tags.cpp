#include "rules/tags.h"

#include <algorithm>
#include <array>

#include "rules/dhg/syntax.h"
#include "rules/sources.h"

namespace feltwork::rules {
namespace {

using Type = Field::Type;

constexpr int largest_number = 1'000'000;

bool lists(std::string_view words, std::string_view word) {
  return std::ranges::count(world::words_of(words), word) > 0;
}

void check_value(const Setting& setting, const Field& field) {
  const std::vector<std::string_view> choices =
      world::words_of(field.type == Type::on_off ? "0 1" : field.choices);
  if (!choices.empty() && std::ranges::count(choices, setting.value) == 0) {
    throw Fault{setting.value_place, setting.name + " cannot be " + in_quotes(setting.value),
                suggestion(setting.value, choices, "It can be " + alternatives(choices) + ".")};
  }
  if (field.type == Type::art && !is_plain_name(setting.value)) {
    throw Fault{setting.value_place, in_quotes(setting.value) + " is not the name of a file in art/",
                "Leave the folder out, and use letters, digits, '-', '_' and '.'."};
  }
  if (field.type == Type::number || field.type == Type::numbers) {
    if (numbers_in(setting, -largest_number, largest_number).size() > 1 && field.type == Type::number) {
      throw Fault{setting.value_place, setting.name + " takes one number"};
    }
  }
}

void check_further(const Element& element, const Setting& setting, const Tag& tag, Findings& findings) {
  const std::vector<std::string_view> known = names_of(tag.fields, &Field::name);
  const bool is_a_steps = element.find("step") != nullptr;  // the reader knows what each step takes
  if ((tag.more == Tag::More::arguments && is_argument(setting.name)) ||
      (tag.more == Tag::More::capitals && dhg::is_name(setting.name)) || is_a_steps) {
    return;
  }
  const std::string meant = suggestion(setting.name, known);
  if (tag.more != Tag::More::any) {
    throw Fault{setting.place, "<" + element.name + "> has no attribute " + in_quotes(setting.name),
                !meant.empty()  ? meant
                : known.empty() ? "It takes none."
                                : "It takes " + alternatives(known) + "."};
  }
  // An object may have attributes of the maker's own, and a short one is often near a known one by chance.
  if (std::ranges::count(known, lower_case(setting.name)) > 0) {
    throw Fault{setting.place, in_quotes(setting.name) + " is written in small letters", meant};
  }
  if (!meant.empty() && setting.name.size() > 4 && element.find(nearest(setting.name, known)) == nullptr) {
    findings.warn(setting.place, in_quotes(setting.name) + " means nothing to the table", meant);
  }
}

Fault unknown_element(const Element& element, std::string_view parent, const Tags& tags) {
  std::vector<std::string_view> allowed;
  for (const Tag& tag : tags) {
    if (tag.name == element.name) {
      return {element.place, "<" + element.name + "> cannot stand in <" + std::string{parent} + ">",
              tag.parents.empty() ? "It is the root of a file."
                                  : "Put it in " + alternatives(world::words_of(tag.parents)) + "."};
    }
    if (lists(tag.parents, parent)) {
      allowed.push_back(tag.name);
    }
  }
  return {element.place, "there is no element <" + element.name + "> in <" + std::string{parent} + ">",
          suggestion(element.name, allowed,
                     allowed.empty() ? "End the tag of <" + std::string{parent} + "> with />."
                                     : "Here can stand " + alternatives(allowed) +
                                           (parent == "game" ? ", or a FUNCTION in capitals." : "."))};
}

}  // namespace

std::string_view to_text(Field::Type type) {
  constexpr std::array<std::string_view, 10> names{"text", "number", "numbers", "switch", "code",
                                                   "edge", "flow",   "step",    "art",    "choice"};
  return names[static_cast<std::size_t>(type)];
}

const Field* Tag::field(std::string_view wanted) const {
  const auto found = std::ranges::find(fields, wanted, &Field::name);
  return found != fields.end() ? &*found : nullptr;
}

const Tag* tag_of(const Element& element, const Tags& tags) {
  const auto found = std::ranges::find(
      tags, dhg::gid_in(element.name) ? "piece" : std::string_view{element.name}, &Tag::name);
  return found != tags.end() ? &*found : nullptr;
}

void check_tags(const Element& element, std::string_view parent, const Tags& tags, Findings& findings) {
  const Tag* tag = tag_of(element, tags);
  const bool is_on_top = parent == "game" && dhg::gid_in(element.name);
  if (tag == nullptr || !(parent.empty() || is_on_top || lists(tag->parents, parent))) {
    findings.add(unknown_element(element, parent, tags).problem());
    return;
  }
  for (const Setting& setting : element.settings) {
    findings.attempt(setting.place, [&] {
      if (const Field* field = tag->field(setting.name)) {
        check_value(setting, *field);
      } else {
        check_further(element, setting, *tag, findings);
      }
    });
  }
  for (const Field& field : tag->fields) {
    if (field.required) {
      findings.attempt(element.place, [&] { element.required(field.name); });
    }
  }
  for (const Element& child : element.children) {
    check_tags(child, tag->name, tags, findings);
  }
}

std::vector<int> numbers_in(const Setting& setting, int least, int most) {
  std::vector<int> numbers;
  for (const std::string_view word : world::words_of(setting.value)) {
    const world::Value value = world::read_value(word);
    if (!value.text().empty()) {
      throw Fault{setting.value_place, in_quotes(word) + " in " + setting.name + " is not a whole number",
                  "Write digits alone, with spaces between numbers."};
    }
    if (value.integer() < least || value.integer() > most) {
      throw Fault{setting.value_place,
                  setting.name + " must be from " + std::to_string(least) + " to " + std::to_string(most)};
    }
    numbers.push_back(static_cast<int>(value.integer()));
  }
  if (numbers.empty()) {
    throw Fault{setting.value_place, setting.name + " needs a number"};
  }
  return numbers;
}

int number_in(const Element& element, std::string_view setting, int otherwise, int least, int most) {
  const Setting* found = element.find(setting);
  return found != nullptr ? numbers_in(*found, least, most).front() : otherwise;
}

bool is_argument(std::string_view name) {
  return name.size() > 3 && name.starts_with("arg") &&
         name.find_first_not_of("0123456789", 3) == std::string_view::npos;
}

}  // namespace feltwork::rules
