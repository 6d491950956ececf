// New rules for a running table: the host offers them, the owner accepts, and they take effect where they
// fit.
#include "rules/amend.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::root;

namespace {

const rules::Definition* listed_rules(const State& state, const Catalog& catalog) {
  const auto listed = catalog.games.find(state.settings().text("game"_n));
  return listed != catalog.games.end() ? listed->second.definition.get() : nullptr;
}

// What is on offer once the game's latest rules are this edition.
std::string_view offer_for(const State& state, std::string_view edition) {
  const world::Node& settings = state.settings();
  const bool is_known = edition == (state.coming ? state.coming->edition : state.game.definition().edition) ||
                        edition == settings.text("declined"_n);
  return is_known ? "" : edition;
}

void drop_coming_rules(State& state) {
  state.coming = nullptr;
  state.table.unset(root, "coming"_n);
  state.table.unset(root, "blocked_by"_n);
}

}  // namespace

std::optional<Input> rules_offer(const State& state, const Catalog& catalog) {
  const rules::Definition* latest =
      state.version > 0 && state.status() != "over" ? listed_rules(state, catalog) : nullptr;
  if (latest == nullptr || offer_for(state, latest->edition) == state.settings().text("offer"_n)) {
    return std::nullopt;
  }
  return Input{"offer_rules", {{"edition", latest->edition}}, 0, "host"};
}

void attach_rules(Input& acceptance, const State& state, const Catalog& catalog) {
  const rules::Definition* latest = listed_rules(state, catalog);
  if (latest != nullptr && acceptance.body["edition"] == latest->edition.c_str()) {
    acceptance.body["definition"] = to_json(*latest);
  }
}

void offer_rules(const Transaction& change) {
  if (const std::string_view offer = offer_for(change.state, text_field(change.body(), "edition"));
      offer.empty()) {
    change.table().unset(root, "offer"_n);
  } else {
    change.table().set(root, "offer"_n, offer);
  }
}

void accept_rules(const Transaction& change) {
  State& state = change.state;
  change.require_owner();
  const std::string_view edition = text_field(change.body(), "edition");
  if (edition != state.settings().text("offer"_n) || !has_field(change.body(), "definition")) {
    throw Refusal{"late", "Those rules are no longer on offer."};
  }
  drop_coming_rules(state);
  state.table.unset(root, "offer"_n);
  state.table.unset(root, "declined"_n);
  if (edition == state.game.definition().edition) {
    return;
  }
  state.coming = change.catalog.definition_from(change.body().at("definition"));
  state.table.set(root, "coming"_n, edition);
  take_up_coming_rules(change);
  if (state.coming) {
    change.tell("rules_accepted"_n);
  }
}

void decline_rules(const Transaction& change) {
  State& state = change.state;
  change.require_owner();
  const std::string_view edition = text_field(change.body(), "edition");
  if (state.coming && edition == state.coming->edition) {
    drop_coming_rules(state);
  } else if (!edition.empty() && edition == state.settings().text("offer"_n)) {
    state.table.unset(root, "offer"_n);
  } else {
    throw Refusal{"late", "Those rules are no longer on offer."};
  }
  state.table.set(root, "declined"_n, edition, world::no_one);
}

// Moves made under the old rules cannot be taken back, so the change waits for a vote on one to end.
void take_up_coming_rules(const Transaction& change) {
  State& state = change.state;
  if (!state.coming || state.status() == "over") {
    return;
  }
  auto amended = state.vote() ? rules::Hindrance{"The table is voting on an undo."}
                              : rules::amend(state.game, state.coming);
  if (const auto* hindrance = std::get_if<rules::Hindrance>(&amended)) {
    state.table.set(root, "blocked_by"_n, hindrance->reason);
    return;
  }
  state.game = std::move(std::get<rules::Game>(amended));
  state.table.set(root, "edition"_n, state.coming->edition);
  state.table.unset(root, "fault"_n);
  drop_coming_rules(state);
  forget_moves(state, 0);
  if (state.status() == "playing") {
    open_prompt(change);
  }
  change.tell("rules_changed"_n);
}

}  // namespace feltwork::table
