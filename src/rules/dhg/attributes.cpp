// Reading and writing attributes. Every secret that code reads, and every value that it keeps, passes here.
#include <algorithm>

#include "rules/dhg/machine.h"
#include "world/json.h"
#include "world/view.h"

namespace feltwork::rules::dhg {

using world::Name;
using world::Node;
using world::NodeId;
using world::root;

namespace {

constexpr std::size_t most_attributes = 256;
constexpr std::int64_t steps_to_write = 10;
constexpr std::int64_t steps_to_make_a_name = 50;

// The engine and the clients rely on these.
bool is_the_tables_own(const Node& node, Name name) {
  if (node.kind == "game"_n) {
    return name == "seats"_n || name == "turn"_n || name == "mover"_n || name == "winners"_n ||
           name == "direction"_n || name == "seat"_n;
  }
  if (name == "facing"_n || (node.kind == "die"_n && name == "pips"_n)) {
    return node.kind != "piece"_n;
  }
  const bool is_placed = name == "seat"_n || name == "team"_n;
  if (node.kind == "player"_n || node.kind == "team"_n || node.kind == "zone"_n) {
    return is_placed || name == "name"_n || name == "real"_n;
  }
  if (node.kind == "card"_n) {
    return name == "card"_n || name == "rank"_n || name == "suit"_n || name == "name"_n || name == "by"_n ||
           name == "scanned"_n;
  }
  if (node.kind == "body"_n) {
    return name == "model"_n || name == "marker"_n || name == "width"_n || name == "depth"_n ||
           name == "height"_n || name == "resets"_n || name == "built"_n;
  }
  if (node.kind == "arena"_n) {
    return name == "gravity"_n || name == "clock"_n || name == "wait"_n || name == "ends"_n ||
           name == "built"_n;
  }
  if (node.kind == "model"_n || node.kind == "part"_n || node.kind == "solid"_n || node.kind == "wheel"_n) {
    return name != "colour"_n && name != "finish"_n;
  }
  if (node.kind == "frame"_n) {
    return name == "flow"_n || name == "at"_n;
  }
  return node.kind == "options"_n || node.kind == "flow"_n || node.kind == "prompt"_n ||
         node.kind == "deck"_n || node.kind == "ranking"_n || node.kind == "label"_n ||
         (node.kind == "face"_n && (name == "count"_n || name == "name"_n)) ||
         ((node.kind == "square"_n || node.kind == "board"_n) &&
          (name == "seat"_n || name == "column"_n || name == "row"_n || name == "columns"_n ||
           name == "rows"_n));
}

// A player's or a team's own zone, or else a child, of this name.
std::optional<NodeId> belonging(Call call, const Node& owner, Name name) {
  const world::Tree& tree = call.tree();
  if (owner.kind == "player"_n || owner.kind == "team"_n) {
    const Name key = owner.kind == "player"_n ? "seat"_n : "team"_n;
    const int own = owner.count(key);
    call.machine.spend(std::ssize(tree[root].children) / 8);
    for (const NodeId id : tree[root].children) {
      if (tree[id].name == name && tree[id].count(key, -1) == own) {
        return id;
      }
    }
  }
  call.machine.spend(std::ssize(owner.children) / 8);
  const auto child = std::ranges::find(owner.children, name, [&](NodeId id) { return tree[id].name; });
  return child != owner.children.end() ? std::optional{*child} : std::nullopt;
}

}  // namespace

Name Call::work_out_name() const {
  const std::string_view text = as_text(told_to(world::everyone));
  if (text.empty()) {
    fail("this is blank, where an attribute's name is needed");
  }
  return make_name(text);
}

Name Call::make_name(std::string_view text) const {
  machine.spend(steps_to_make_a_name);
  if (const std::optional<Name> known = Name::find(text)) {
    return *known;
  }
  Name::require_room();
  return Name::bounded(text);
}

const world::Value& Call::see(const world::Attribute& attribute) const {
  if (attribute.audience != world::everyone) {
    machine.audience_ &= attribute.audience;
    machine.has_read_a_secret_ = true;
    if (machine.surroundings_.used_a_secret != nullptr) {
      *machine.surroundings_.used_a_secret = true;
    }
  }
  const world::Value& seen = machine.viewer_ ? world::seen(attribute, *machine.viewer_) : attribute.value;
  if (!seen.known()) {
    const bool is_public_code = machine.viewer_ && !*machine.viewer_;
    fail("this reads a " + in_quotes(attribute.name.text()) + " that is hidden" +
             (machine.viewer_ ? "" : " from the table"),
         is_public_code ? "Who is asked must follow from what everyone can see."
                        : "A player's moves must follow from what that player can see.");
  }
  return seen;
}

Value Call::read(NodeId object, Name name) const {
  const Node& node = tree()[object];
  if (const world::Attribute* attribute = node.find(name)) {
    return read(*attribute);
  }
  if (name == "kind"_n) {
    return node.kind.text();
  }
  if (name == "parent"_n) {
    return object == root ? Value{} : Value::object(node.parent);
  }
  for (const Trait trait : machine.program_.traits) {
    if (const std::optional<Value> value = trait(*this, node, name)) {
      return *value;
    }
  }
  // The rules never learn who is playing, so a player's name is a gap that each screen fills in.
  if (name == "name"_n) {
    const bool is_people = node.kind == "player"_n || node.kind == "team"_n;
    return is_people ? make_text("{" + to_text(Value::object(object)) + "}") : node.name.text();
  }
  const std::optional<NodeId> part = belonging(*this, node, name);
  return part ? Value::object(*part) : Value{};
}

void Call::write(NodeId object, Name name, Known known) const {
  world::Tree& game = edit(steps_to_write);
  const Node& node = game[object];
  const auto named = [&] { return in_quotes(name.text()); };
  if (is_the_tables_own(node, name) || name == "parent"_n ||
      (name != "name"_n && world::is_reserved(name.text()))) {
    fail("code cannot change the " + named() + " of a " + std::string{node.kind.text()});
  }
  const bool is_plain = known.value.kind() == Value::Kind::integer;
  machine.grown_bytes_ += is_plain ? 0 : as_text(known.value).size();
  world::Value stored = to_stored(known.value);
  const Domain* domain = machine.program_.domain(name);
  if (domain == nullptr && known.audience != world::everyone) {
    fail("this would put a secret in " + named() + ", which everyone sees",
         "Declare <secret name=\"" + std::string{name.text()} +
             "\" values=\"...\"/>, or write [REVEAL ...] if you mean to show it.");
  }
  if (domain != nullptr) {
    machine.spend(std::ssize(domain->values) / 8);
    if (std::ranges::find(domain->values, stored) == domain->values.end()) {
      fail("this value is not among those that the secret " + named() + " declares", "Add it to its values.");
    }
  }
  if (name == "seat"_n && (stored.integer(-1) < 0 || stored.integer() >= seat_count(game))) {
    fail("a seat is a number from 0 to one less than the number of players", "(PLAYER seat) gives one.");
  }
  if (name == "name"_n) {
    game.rename(object, make_name(as_text(known.value)));
    return;
  }
  if (!node.has(name)) {
    machine.grown_bytes_ += bytes_of_an_attribute;
    if (node.size() >= most_attributes) {
      fail("an object can have " + std::to_string(most_attributes) + " attributes");
    }
  }
  game.set(object, name, std::move(stored), domain != nullptr ? owner_of(node) : world::everyone);
  if (name == "seat"_n) {
    hide_secrets(machine.program_, game, object);
  }
}

// Screens take a `seat` or a `team` as its number.
world::Attributes Call::details(std::size_t place, world::Audience audience) const {
  world::Attributes details{{"text"_n, as_text(argument(place).told_to(audience))}};
  for (++place; place < count(); place += 2) {
    const Name name = argument(place).attribute_name();
    Value given = argument(place + 1).told_to(audience);
    if (given.kind() == Value::Kind::object && (name == "seat"_n || name == "team"_n)) {
      given = read(as_object(given), name);
    }
    if (name == "seat"_n && (as_integer(given) < 0 || as_integer(given) >= seat_count(tree()))) {
      argument(place + 1).fail(describe(given) + " is no player or seat");
    }
    if (!given.is_blank()) {
      details.set({name, given.kind() == Value::Kind::integer ? to_stored(given) : as_text(given)});
    }
  }
  for (const world::Attribute& detail : details) {
    machine.spend(std::ssize(detail.value.text()));
    machine.grown_bytes_ += detail.value.text().size();
  }
  return details;
}

}  // namespace feltwork::rules::dhg
