#include "table/study.h"

#include "table/fields.h"
#include "table/secrets.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::root;

namespace {

constexpr std::string_view device_kinds = "dicebox wand reader board gadget camera";
constexpr std::string_view view_kinds = "flat 3d ar";

// Those of the known words that the field lists, in their own order.
std::string chosen(const json::object& body, std::string_view field, std::string_view known) {
  const json::array& listed = list_field(body, field);
  std::string words;
  std::size_t found = 0;
  for (const std::string_view word : world::words_of(known)) {
    if (const auto count = std::ranges::count(listed, json::value(word)); count > 0) {
      words.append(words.empty() ? "" : " ").append(word);
      found += count;
    }
  }
  if (found != listed.size()) {
    throw Refusal{"bad_option", "'" + std::string{field} + "' lists any of: " + std::string{known} + "."};
  }
  return words;
}

void end_study(State& state) {
  if (has_fixed_deals(state)) {
    state.table.set(root, "seed"_n, std::string{study_of(state)->text("own_seed"_n)}, world::no_one);
    state.table.unset(root, "bot_moves"_n);
  }
  state.table.remove_children(root, "study"_n);
}

}  // namespace

const world::Node* study_of(const State& state) {
  const std::optional<world::NodeId> study = state.table.find_child(root, "study"_n);
  return study ? &state.table[*study] : nullptr;
}

bool has_fixed_deals(const State& state) {
  const world::Node* study = study_of(state);
  return study != nullptr && study->has("deals"_n);
}

bool allows_device(const State& state, std::string_view kind) {
  const world::Node* study = study_of(state);
  return study == nullptr || !study->has("devices"_n) ||
         std::ranges::count(world::words_of(study->text("devices"_n)), kind) > 0;
}

void set_study(const Transaction& change) {
  State& state = change.state;
  const json::object& body = change.body();
  change.require_owner();
  change.require_status("waiting");
  const world::Tree before = state.table;
  end_study(state);
  world::Attributes terms;
  if (const std::string word = has_field(body, "deals") ? one_line(text_field(body, "deals")) : "";
      !word.empty()) {
    terms = {{"deals"_n, 1}, {"own_seed"_n, state.settings().text("seed"_n), world::no_one}};
    state.table.set(root, "seed"_n, fingerprint("study " + word), world::no_one);
    state.table.set(root, "bot_moves"_n, 0, world::no_one);
  }
  if (has_field(body, "devices")) {
    terms.set({"devices"_n, chosen(body, "devices", device_kinds)});
  }
  if (has_field(body, "views")) {
    terms.set({"views"_n, chosen(body, "views", view_kinds)});
    if (terms.text("views"_n).empty()) {
      throw Refusal{"bad_option", "A study must allow some view."};
    }
  }
  if (has_field(body, "level")) {
    set_level(state, text_field(body, "level"));
    terms.set({"level"_n, text_field(body, "level")});
  }
  if (!terms.empty()) {
    state.table.add(root, "study"_n, {}, std::move(terms));
  }
  if (state.table != before) {
    change.tell("study_set"_n);
  }
}

}  // namespace feltwork::table
