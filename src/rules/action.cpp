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

void write(world::Writer& out, const Action& action, std::int64_t prompt) {
  out.object([&] {
    out.key("prompt").value(prompt);
    out.key("verb").value(action.verb.text());
    write_fields(out, action.fields);
    if (action.ranges.empty()) {
      return;
    }
    out.key("ranges").object([&] {
      for (const Range& range : action.ranges) {
        out.key(range.field.text()).object([&] {
          out.key("min").value(range.min);
          out.key("max").value(range.max);
          out.key("step").value(range.step);
          if (range.by == Range::By::swing) {
            out.key("by").value("swing");
          } else if (range.by == Range::By::gestures) {
            out.key("by").value("gestures");
            out.key("gestures").value(range.gestures);
            out.key("within").value(range.within_ms);
          }
        });
      }
    });
  });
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
