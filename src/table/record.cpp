#include "table/record.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_to.hpp>

#include "table/fields.h"

namespace feltwork::table {
namespace {

constexpr int format = 1;

// More than a long match has. A move that is repeated later still is refused as late.
constexpr Version versions_of_receipts_kept = 2048;

// The same for two values that differ only in the order of their fields.
std::uint64_t content_hash(const json::value& value) {
  if (const json::object* object = value.if_object()) {
    std::uint64_t sum = 0;
    for (const auto& [key, field] : *object) {
      sum += (world::hash(key) | 1) * (content_hash(field) + 1);
    }
    return sum;
  }
  if (const std::int64_t* integer = value.if_int64()) {
    return world::hash(std::to_string(*integer));
  }
  return value.is_string() ? ~world::hash(value.get_string()) : world::hash(json::serialize(value));
}

std::uint64_t content_hash(const Input& input) {
  // The host adds the rules to an acceptance, so they are no part of what the client asked.
  const bool is_added_to = input.body.contains("definition");
  return world::hash(input.kind) +
         content_hash(is_added_to ? only_fields(input.body, "edition") : input.body);
}

std::uint64_t receipt_key(const Input& input) {
  return world::hash(input.actor + " " + input.id);
}

world::Tree patched(world::Tree tree, const json::value& patch) {
  world::apply_patch(tree, world::patch_from(patch));
  return tree;
}

std::string text_in(const json::object& object, std::string_view key) {
  return object.contains(key) ? json::value_to<std::string>(object.at(key)) : "";
}

Reopened from_snapshot(const json::object& snapshot, const Catalog& catalog) {
  State state{snapshot.at("version").as_int64(),
              {catalog.definition_from(snapshot.at("definition")), patched({}, snapshot.at("game"))},
              patched({}, snapshot.at("table")),
              snapshot.contains("coming") ? catalog.definition_from(snapshot.at("coming")) : nullptr};
  for (const json::value& checkpoint : snapshot.at("checkpoints").as_array()) {
    state.checkpoints[checkpoint.at("seat").to_number<int>()] =
        patched(state.game.tree(), checkpoint.at("game"));
  }
  return {std::move(state), Receipts::from_json(snapshot.at("receipts").as_array())};
}

}  // namespace

std::optional<Version> Receipts::find(const Input& input) const {
  const auto found = input.id.empty() ? by_sender_and_id_.end() : by_sender_and_id_.find(receipt_key(input));
  if (found == by_sender_and_id_.end()) {
    return std::nullopt;
  }
  if (found->second.content != content_hash(input)) {
    throw rules::Refusal{"id_reused", "You have already used that id for a different request."};
  }
  return found->second.version;
}

void Receipts::add(const Input& input, Version version) {
  if (!input.id.empty()) {
    by_sender_and_id_[receipt_key(input)] = {content_hash(input), version};
  }
  if (version % versions_of_receipts_kept == 0) {
    std::erase_if(by_sender_and_id_, [&](const auto& entry) {
      return entry.second.version <= version - versions_of_receipts_kept;
    });
  }
}

json::array Receipts::to_json() const {
  json::array written;
  for (const auto& [key, receipt] : by_sender_and_id_) {
    written.emplace_back(json::array{key, receipt.content, receipt.version});
  }
  return written;
}

Receipts Receipts::from_json(const json::array& written) {
  Receipts receipts;
  for (const json::value& receipt : written) {
    receipts.by_sender_and_id_[receipt.at(0).to_number<std::uint64_t>()] = {
        receipt.at(1).to_number<std::uint64_t>(), receipt.at(2).as_int64()};
  }
  return receipts;
}

std::string record_of(const State& before, const Input& input, const Outcome& outcome) {
  return world::object_text([&](world::Writer& out) {
    if (before.version == 0) {
      out.key("format").value(format);
    }
    out.key("version").value(outcome.state.version);
    out.key("time").value(input.time);
    out.key("source").value(input.source);
    if (!input.actor.empty()) {
      out.key("actor").value(input.actor);
    }
    if (!input.id.empty()) {
      out.key("id").value(input.id);
    }
    if (input.present != 0) {
      out.key("present").value(input.present);
    }
    out.key("input").value(input.kind);
    out.key("body").value(world::Raw{json::serialize(input.body)});
    write(out.key("game"), difference(before.game.tree(), outcome.state.game.tree()));
    write(out.key("table"), difference(before.table, outcome.state.table));
    write(out.key("events"), outcome.events);
  });
}

Input input_in(const json::object& record) {
  return {text_in(record, "input"),
          record.at("body").as_object(),
          record.at("time").as_int64(),
          text_in(record, "source"),
          text_in(record, "actor"),
          text_in(record, "id"),
          record.contains("present") ? record.at("present").to_number<world::Seats>() : 0};
}

json::object parse_record(std::string_view text) {
  json::error_code error;
  json::value parsed = json::parse(text, error);
  if (error || !parsed.is_object() || !parsed.get_object().contains("version")) {
    throw std::runtime_error{"this is not a record of a Feltwork journal"};
  }
  if (const json::value* written = parsed.get_object().if_contains("format");
      written != nullptr && *written != format) {
    throw std::runtime_error{"a newer release of Feltwork wrote this journal"};
  }
  return std::move(parsed.get_object());
}

State after_record(State state, const json::object& record, const Catalog& catalog) {
  if (record.at("version") != ++state.version) {
    throw std::runtime_error{"the journal lacks version " + std::to_string(state.version)};
  }
  if (const json::value* held = record.at("body").as_object().if_contains("definition")) {
    state.coming = catalog.definition_from(*held);
  }
  const world::Tree before = state.game.tree();
  state.table = patched(std::move(state.table), record.at("table"));
  const bool takes_effect =
      state.version == 1 || (state.coming && state.coming->edition == state.settings().text("edition"_n));
  state.game = {takes_effect ? state.coming : state.game.shared_definition(),
                patched(before, record.at("game"))};
  if (!state.settings().has("coming"_n)) {
    state.coming = nullptr;
  }
  keep_checkpoints(state, before);
  return state;
}

std::string snapshot_of(const State& state, const Receipts& receipts) {
  return world::object_text([&](world::Writer& out) {
    out.key("format").value(format);
    out.key("version").value(state.version);
    out.key("definition").document(to_json(state.game.definition()));
    if (state.coming) {
      out.key("coming").document(to_json(*state.coming));
    }
    write(out.key("game"), difference({}, state.game.tree()));
    write(out.key("table"), difference({}, state.table));
    out.key("checkpoints").array([&] {
      for (const auto& [seat, game] : state.checkpoints) {
        out.object([&] {
          out.key("seat").value(seat);
          write(out.key("game"), difference(state.game.tree(), game));
        });
      }
    });
    out.key("receipts").document(receipts.to_json());
  });
}

Reopened reopen(const store::Journal& journal, const Catalog& catalog) {
  Reopened table =
      journal.snapshot.empty() ? Reopened{} : from_snapshot(parse_record(journal.snapshot), catalog);
  for (const std::string& text : journal.records) {
    const json::object record = parse_record(text);
    table.state = after_record(std::move(table.state), record, catalog);
    table.receipts.add(input_in(record), table.state.version);
  }
  return table;
}

}  // namespace feltwork::table
