// The paths of a table's camera stations.
#include "net/frame_fields.h"
#include "net/routes.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/pile.h"
#include "table/secrets.h"
#include "table/senses.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

constexpr std::size_t longest_camera_name = 200;

void require_camera(const table::State& state, std::string_view actor) {
  state.require_token(actor);
  if (!state.is_station(actor) && !state.is_owner(actor)) {
    throw Refusal{"owner_only", "Only a camera that the owner has admitted can watch the table."};
  }
}

table::Pile pile_in(const json::object& body) {
  constexpr int most_teams = 16;
  table::Pile pile;
  if (table::has_field(body, "cards")) {
    pile.seen = cards_in(table::list_field(body, "cards"));
  }
  if (table::has_field(body, "faces")) {
    for (const json::value& face : table::list_field(body, "faces")) {
      pile.named.emplace_back(face.is_string() ? std::string_view{face.get_string()} : "");
    }
  }
  if (table::has_field(body, "team")) {
    pile.team = table::integer_field(body, "team", 0, most_teams - 1);
  }
  if (table::has_field(body, "last_trick")) {
    pile.took_the_last = table::switch_field(body, "last_trick");
  }
  return pile;
}

}  // namespace

void admit_station(const Call& call) {
  call.count_chore();
  const std::string token = table::new_secret();
  table::Input input = table::client_input("add_station", parse_object(call.request.body),
                                           table::fingerprint(call.request.token));
  input.body["key"] = table::fingerprint(token);
  call.host.tables.submit(call.code, std::move(input),
                          table::adding_token(token, reply_with(201, call.respond)));
}

void take_sightings(const Call& call) {
  const json::object body = parse_object(call.request.body);
  const std::string actor = table::fingerprint(call.request.token);
  const std::string_view camera = table::has_field(body, "camera") ? table::text_field(body, "camera") : "";
  table::Report report{"station", actor + " " + std::string{camera.substr(0, longest_camera_name)},
                       frame_in(body),
                       table::has_field(body, "scanning") && table::switch_field(body, "scanning")};
  report.is_teaching = table::has_field(body, "teaching") && table::switch_field(body, "teaching");
  if (table::has_field(body, "calibration")) {
    report.corners = corners_in(table::object_field(body, "calibration"));
  }
  if (table::has_field(body, "pose")) {
    report = {.source = "phone",
              .name = actor,
              .frame = report.frame,
              .viewpoint = viewpoint_in(table::object_field(body, "pose"), report.frame.size)};
  }
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply, [actor, report = std::move(report), reply](table::Table& table) {
    if (report.is_scanning || report.viewpoint) {
      table::require_at_the_table(table.committed(), actor);
    } else {
      require_camera(table.committed(), actor);
    }
    reply(table.senses().see(report));
  });
}

void take_picture(const Call& call) {
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(
      call.code, reply,
      [actor = table::fingerprint(call.request.token), jpeg = call.request.body, reply](table::Table& table) {
        require_camera(table.committed(), actor);
        table.senses().pictures().put(jpeg);
        reply(json::object{});
      });
}

void give_picture(const Call& call) {
  call.host.tables.with(
      call.code, reply_with(200, call.respond),
      [actor = table::fingerprint(call.request.token), respond = call.respond](table::Table& table) {
        std::string jpeg = table.senses().pictures().fetch(table.committed(), actor, table::now());
        const int status = jpeg.empty() ? 204 : 200;
        reply_with(status, respond)(table::Document{std::move(jpeg), "image/jpeg"});
      });
}

void count_pile(const Call& call) {
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(
      call.code, reply,
      [actor = table::fingerprint(call.request.token), &catalog = call.host.tables.catalog(),
       pile = pile_in(parse_object(call.request.body)), reply](table::Table& table) {
        table::require_at_the_table(table.committed(), actor);
        reply(table::count_pile(table.committed(), pile, catalog));
      });
}

void take_taught_deck(const Call& call) {
  call.count_chore();
  const table::Reply reply = reply_with(200, call.respond);
  const auto deck = std::make_shared<const table::RelayedDeck>(call.request.body);
  call.host.tables.with(call.code, reply,
                        [actor = table::fingerprint(call.request.token), deck, reply](table::Table& table) {
                          require_camera(table.committed(), actor);
                          table.relay_deck(deck);
                          reply(json::object{{"taught_deck", deck->version}});
                        });
}

void give_taught_deck(const Call& call) {
  call.host.tables.with(
      call.code, reply_with(200, call.respond),
      [actor = table::fingerprint(call.request.token), respond = call.respond](table::Table& table) {
        table::require_at_the_table(table.committed(), actor);
        std::string bytes = table.taught_deck() ? table.taught_deck()->bytes : "";
        const int status = bytes.empty() ? 204 : 200;
        reply_with(status, respond)(table::Document{std::move(bytes), "application/octet-stream"});
      });
}

}  // namespace feltwork::net
