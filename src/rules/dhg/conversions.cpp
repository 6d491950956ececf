// One kind of value as another, and the making of texts and lists.
#include <algorithm>

#include "rules/dhg/machine.h"
#include "rules/dhg/memo.h"
#include "rules/dhg/syntax.h"

namespace feltwork::rules::dhg {

using world::NodeId;
using Kind = Value::Kind;

namespace {

constexpr std::int64_t bytes_in_a_step = 16;

}  // namespace

Value Machine::load(const world::Value& stored) {
  if (const auto* integer = std::get_if<std::int64_t>(&stored.content())) {
    return *integer;
  }
  const std::string_view text = stored.text();
  if (const std::optional<int> gid = gid_in(text)) {
    return Value::object(*gid);
  }
  // The tree's own text would not outlast a change to the tree.
  const Call call{*this, *latest_};
  const Value kept = is_frozen_ && !text.empty() ? Value{text} : call.make_text(text);
  if (!text.starts_with(list_mark)) {
    return kept;
  }
  const auto items = [&]() -> Value { return call.as_list(kept.text().substr(list_mark.size())); };
  return is_frozen_ ? memo()->once(&stored, items) : items();
}

std::int64_t Call::as_integer(Value given) const {
  const std::optional<std::int64_t> number = given.as_number();
  if (!number) {
    fail(describe(given) + " is not a whole number",
         given.kind() == Kind::list ? "COUNT gives its length." : "");
  }
  return *number;
}

std::string_view Call::as_text(Value given) const {
  if (given.kind() == Kind::text) {
    machine.spend(std::ssize(given.text()) / bytes_in_a_step);
    return given.text();
  }
  // This spends the steps for a list of long texts before they are joined.
  for (const Value item : given.kind() == Kind::list ? as_list(given) : Values{}) {
    as_text(item);
  }
  return make_text(to_text(given)).text();
}

Values Call::as_list(Value given) const {
  if (given.kind() == Kind::list) {
    machine.spend(std::ssize(given.items()));
    return given.items();
  }
  Items items;
  if (given.kind() == Kind::text) {
    std::string_view words = as_text(given);
    for (std::string_view word = world::take_word(words); !word.empty(); word = world::take_word(words)) {
      items.push_back(item_from(word));
    }
  } else if (const std::vector<NodeId>* held = contents(given)) {
    for (const NodeId child : *held) {
      items.push_back(Value::object(child));
    }
  } else {
    items.push_back(given);
  }
  return make_list(items).items();
}

const std::vector<NodeId>* Call::contents(Value given) const {
  if (given.kind() != Kind::object) {
    return nullptr;
  }
  const world::Node& node = tree()[as_object(given)];
  const bool holds_things =
      node.kind == "zone"_n || node.kind == "square"_n || node.kind == "board"_n || node.kind == "deck"_n;
  return holds_things ? &node.children : nullptr;
}

// In a test, a zone stands for what it holds.
bool Call::is_there(Value object) const {
  const world::Node* node = tree().find(static_cast<NodeId>(object.number()));
  return node != nullptr && (node->kind != "zone"_n || !node->children.empty());
}

NodeId Call::look_up_object(Value given, world::Name kind) const {
  const std::int64_t gid = given.truth() ? given.as_number().value_or(-1) : -1;
  const world::Node* node =
      gid >= 0 && gid < tree().id_limit() ? tree().find(static_cast<NodeId>(gid)) : nullptr;
  if (node == nullptr) {
    fail(
        given.is_blank() ? "this is blank, where an object is needed" : describe(given) + " is not an object",
        given.is_blank() ? "Test it first with [IF ...]: an empty zone has no top card." : "");
  }
  if (!kind.empty() && node->kind != kind) {
    fail(describe(Value::object(static_cast<NodeId>(gid))) + " is not a " + std::string{kind.text()});
  }
  return static_cast<NodeId>(gid);
}

world::Seats Call::as_seats(Value given) const {
  world::Seats seats = 0;
  for (const Value item : given.kind() == Kind::object ? Values{&given, 1} : as_list(given)) {
    const world::Node& node = tree()[as_object(item)];
    if (node.kind != "team"_n && !node.has("seat"_n)) {
      fail(describe(item) + " is no player or team, and has no seat");
    }
    seats |= owner_of(node);
    for (world::Seat seat = 0; node.kind == "team"_n && seat < seat_count(tree()); ++seat) {
      seats |= tree()[player(tree(), seat)].count("team"_n) == node.count("team"_n) ? world::only(seat) : 0;
    }
  }
  return seats & world::first_seats(seat_count(tree()));
}

Value Call::make_text(std::string_view text) const {
  if (text.size() > longest_text) {
    fail("this text has grown past 65,536 bytes");
  }
  if (text.empty()) {
    return {};
  }
  machine.spend(std::ssize(text) / bytes_in_a_step);
  auto* copy = static_cast<char*>(machine.memory_.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  return std::string_view{copy, text.size()};
}

Value Call::make_list(Values items) const {
  if (items.size() > longest_list) {
    fail("this list has grown past 10,000 items");
  }
  machine.spend(std::ssize(items));
  auto* copy = static_cast<Value*>(machine.memory_.allocate(items.size_bytes(), alignof(Value)));
  std::uninitialized_copy(items.begin(), items.end(), copy);
  return Values{copy, items.size()};
}

void Call::append(Items& items, Value more) const {
  if (more.kind() == Kind::list) {
    const Values added = as_list(more);
    items.insert(items.end(), added.begin(), added.end());
  } else if (!more.is_blank()) {
    items.push_back(more);
  }
}

// A number, the text that spells it and the object with that GID are all the same.
bool Call::same(Value one, Value other) const {
  if (one.kind() == Kind::list && other.kind() == Kind::list) {
    return std::ranges::equal(as_list(one), other.items(), [this](Value a, Value b) { return same(a, b); });
  }
  if (one.kind() == Kind::list || other.kind() == Kind::list) {
    return !one.truth() && !other.truth();
  }
  if (one.kind() == Kind::text && other.kind() == Kind::text) {
    // Most that differ do so at once, and suits and ranks have nothing more.
    const std::string_view first = as_text(one);
    const std::string_view second = other.text();
    return first.size() == second.size() &&
           (first.empty() || (first[0] == second[0] && (first.size() == 1 || first == second)));
  }
  return one.as_number() == other.as_number();
}

std::string Call::describe(Value given) const {
  if (given.kind() == Kind::list) {
    return "a list";
  }
  if (machine.has_read_a_secret_) {
    return "this value";
  }
  const world::Node* node =
      given.kind() == Kind::object ? tree().find(static_cast<NodeId>(given.number())) : nullptr;
  if (node == nullptr) {
    return in_quotes(to_text(given));
  }
  return "the " + std::string{node->kind.text()} + " " +
         (node->name.empty() ? to_text(given) : in_quotes(node->name.text()));
}

}  // namespace feltwork::rules::dhg
