#include "rules/action.h"

namespace feltwork::rules {

bool takes_up(const Action& answer, const Action& offer) {
  if (answer.verb != offer.verb) {
    return false;
  }
  if (offer.ranges.empty()) {
    return answer.fields == offer.fields;
  }
  world::Attributes expected = offer.fields;
  for (const Range& range : offer.ranges) {
    const std::int64_t value = answer.fields.integer(range.field);
    if (value < range.min || value > range.max || (value - range.min) % range.step != 0) {
      return false;
    }
    expected.set({range.field, value});
  }
  return answer.fields == expected;
}

json::object to_json(const Action& action) {
  json::object object;
  object["verb"] = action.verb.text();
  world::write(object, action.fields);
  if (!action.ranges.empty()) {
    json::object& ranges = object["ranges"].emplace_object();
    for (const Range& range : action.ranges) {
      ranges[range.field.text()] = {{"min", range.min}, {"max", range.max}, {"step", range.step}};
    }
  }
  return object;
}

std::optional<Action> action_from(const json::object& object) {
  Action action;
  for (const auto& [key, written] : object) {
    if (key == "prompt" || key == "ranges") {
      continue;
    }
    world::Value value = world::value_from(written);
    const std::optional<world::Name> name =
        world::Name::find(key == "verb" ? value.text() : std::string_view{key});
    if (!name || !value.known()) {
      return std::nullopt;
    }
    if (key == "verb") {
      action.verb = *name;
    } else {
      action.fields.set({*name, std::move(value)});
    }
  }
  return action;
}

}  // namespace feltwork::rules
