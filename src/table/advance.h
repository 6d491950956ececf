// The table as a function: one state and one input give the next state. Time and chance are in the
// inputs and the state, so the same inputs always give the same table.
#pragma once

#include "table/catalog.h"
#include "table/state.h"

namespace feltwork::table {

struct Outcome {
  State state;
  world::Events events;
};

// Throws rules::Refusal for an input that is turned down, and rules::Fault for one at which the rules fail.
Outcome advance(const State& state, const Input& input, const Catalog& catalog);

// An input from a client's request. Fields that this kind does not define are dropped, and never journaled.
Input client_input(std::string_view kind, const json::object& body, std::string actor);

// Whether clients may send this kind of input as a command.
bool is_command(std::string_view kind);

// The first input of a table. `request` is the body of POST /api/tables.
Input creation(const Catalog& catalog, const json::object& request, std::string_view code,
               std::string_view seed);

Input creation(const rules::Definition& game, const json::object& request, std::string_view code,
               std::string_view seed);

// The input that tells a table of the rules that its game now has, if it has yet to hear of them.
std::optional<Input> rules_offer(const State& state, const Catalog& catalog);

// Adds to an `accept_rules` the rules that it names, if they are still the catalog's.
void attach_rules(Input& acceptance, const State& state, const Catalog& catalog);

// The input that shows everyone why the table's own move failed.
Input fault_report(const rules::Fault& fault, Millis time);

// The input that tells the rules what has happened in the arena.
Input arena_report(const rules::Action& happening);

// The first input of a table with the people, rules and tokens of one that is over.
Input rematch_creation(const State& over, std::string_view code, std::string_view seed);

}  // namespace feltwork::table
