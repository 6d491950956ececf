#include "rules/dhg/forms.h"

#include <algorithm>

#include "rules/dhg/machine.h"
#include "rules/dhg/memo.h"

namespace feltwork::rules::dhg::forms {

using world::NodeId;

namespace {

// Nearest the root first, so that a zone is found without a look at any card.
std::optional<NodeId> find_named(Call call, NodeId parent, world::Name name) {
  const world::Tree& tree = call.tree();
  const std::vector<NodeId>& children = tree[parent].children;
  call.machine.spend(std::ssize(children) / 8);
  for (const NodeId id : children) {
    if (const world::Node& node = tree[id]; node.name == name && node.kind != "prompt"_n &&
                                            node.kind != "card"_n && node.kind != "counter"_n &&
                                            node.kind != "model"_n && node.kind != "part"_n) {
      return id;
    }
  }
  for (const NodeId id : children) {
    call.machine.spend(1);
    if (const std::optional<NodeId> found = find_named(call, id, name)) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace

Value number(Call call) {
  return call.site.number;
}

Value text(Call call) {
  return std::string_view{call.site.text};
}

Value gid(Call call) {
  return Value::object(static_cast<NodeId>(call.site.number));
}

Value local(Call call) {
  return call.recall(call.slot());
}

Value variable(Call call) {
  const world::Attribute* kept = call.tree()[top_frame(call.tree())].find(call.site.name);
  return kept != nullptr ? call.read(*kept) : Value{};
}

Value named_object(Call call) {
  const auto look_up = [&] {
    const std::optional<NodeId> id = find_named(call, world::root, call.site.name);
    return id ? Value::object(*id) : Value{};
  };
  Memo* memo = call.machine.memo();
  return memo != nullptr ? memo->once(call.site.name.text().data(), look_up) : look_up();
}

Value sequence(Call call) {
  return call.rest(0);
}

Value game_function(Call call) {
  return call.call(call.machine.program().functions[call.site.number].code);
}

Value follow_chain(Call call, Value& owner) {
  Value value = call.value(0);
  for (std::size_t step = 1; step < call.count() && !value.is_blank(); ++step) {
    owner = value;
    const Call attribute = call.argument(step);
    const world::Name name = attribute.attribute_name();
    value = attribute.read(call.argument(step - 1).as_object(owner), name);
  }
  return value;
}

Value chain(Call call) {
  Value owner;
  return follow_chain(call, owner);
}

Value bounds(Call call) {
  constexpr std::int64_t largest = 1'000'000'000;
  const std::int64_t least = call.integer(0);
  const std::int64_t most = call.integer(1);
  const std::int64_t step = call.count() > 2 ? call.integer(2) : 1;
  if (step < 1 || std::max({least, most, step}) > largest || std::min(least, most) < -largest) {
    call.fail("BETWEEN counts upwards, and to a billion at most");
  }
  return call.make_list(least > most ? Items{} : Items{least, most - (most - least) % step, step});
}

Evaluate conversion_to(Type type) {
  switch (type) {
    case Type::integer:
      return [](Call call) -> Value { return call.integer(0); };
    case Type::boolean:
      return [](Call call) -> Value { return call.truth(0); };
    case Type::string:
      return [](Call call) -> Value { return call.text(0); };
    case Type::list:
      return [](Call call) -> Value { return call.list(0); };
    default:
      return nullptr;
  }
}

}  // namespace feltwork::rules::dhg::forms
