// Objects, and changing their attributes.
#include "rules/dhg/machine.h"
#include "rules/dhg/numbers.h"

namespace feltwork::rules::dhg {
namespace {

// `make` gives the new value from the object, the attribute and the last argument.
template <Value (*make)(Call, world::NodeId, world::Name)>
Value update(Call call) {
  const world::NodeId object = call.object(0);
  const world::Name name = call.argument(1).attribute_name();
  call.write(object, name, call.trace([&] { return make(call, object, name); }));
  return {};
}

Value as_given(Call call, world::NodeId /*object*/, world::Name /*name*/) {
  return call.value(2);
}

Value as_text(Call call, world::NodeId /*object*/, world::Name /*name*/) {
  return call.text(2);
}

Value as_integer(Call call, world::NodeId /*object*/, world::Name /*name*/) {
  return call.integer(2);
}

template <std::int64_t (*combine)(Call, std::int64_t, std::int64_t)>
Value changed(Call call, world::NodeId object, world::Name name) {
  const std::int64_t amount = call.integer(2);
  return combine(call, call.argument(1).as_integer(call.read(object, name)), amount);
}

Value expose(Call call) {
  const world::NodeId object = call.object(0);
  const world::Name name = call.argument(1).attribute_name();
  if (call.machine.program().domain(name) == nullptr) {
    call.fail(in_quotes(name.text()) + " is not a declared secret", "For a card, use SHOW.");
  }
  const world::Audience audience = call.count() > 2 ? call.as_seats(call.value(2)) : world::everyone;
  if (const world::Attribute* secret = call.tree()[object].find(name)) {
    call.stage().tree.show(object, name, secret->audience | audience);
  }
  return {};
}

Value house_rules(Call call) {
  return Value::object(call.tree().child(world::root, "options"_n));
}

constexpr Function functions[] = {
    {"GAME", "", Type::object, [](Call) { return Value::object(world::root); },
     "The game itself: the place for attributes that belong to no one thing."},
    {"OPTIONS", "", Type::object, house_rules, "The house rules: (OPTIONS target) is the one called target."},
    {"UPDATE", "object:object attribute:attribute value:any", Type::action, update<as_given>,
     "Sets an attribute."},
    {"UPDATE+", "object:object attribute:attribute amount:integer", Type::action, update<changed<sum>>,
     "Adds to an attribute. One that was never set counts as 0."},
    {"UPDATE-", "object:object attribute:attribute amount:integer", Type::action, update<changed<difference>>,
     "Takes from an attribute."},
    {"UPDATES", "object:object attribute:attribute text:string", Type::action, update<as_text>,
     "Sets an attribute to a text."},
    {"UPDATE STRING", "object:object attribute:attribute text:string", Type::action, update<as_text>,
     "The same as UPDATES."},
    {"UPDATE INTEGER", "object:object attribute:attribute number:integer", Type::action, update<as_integer>,
     "Sets an attribute to a number."},
    {"EXPOSE", "object:object secret:attribute players:list?", Type::action, expose,
     "Lets everyone, or those players, see a secret attribute until it is next set."},
};

}  // namespace

Group object_functions() {
  return {"Objects", functions};
}

}  // namespace feltwork::rules::dhg
