// The paths under /api/tables.
#include "net/qr.h"
#include "net/routes.h"
#include "table/fields.h"
#include "table/mat.h"
#include "table/motion.h"
#include "table/recording.h"
#include "table/secrets.h"

namespace feltwork::net {

using rules::Refusal;
using table::fingerprint;
using table::Table;

namespace {

constexpr std::size_t longest_id = 1024;

std::string id_field(const json::object& body) {
  const std::string_view id = table::text_field(body, "id");
  if (id.empty() || id.size() > longest_id) {
    throw Refusal{"malformed", "'id' must have from 1 to " + std::to_string(longest_id) + " bytes."};
  }
  return std::string{id};
}

void submit(const Call& call, table::Input input) {
  call.host.tables.submit(call.code, std::move(input), reply_with(200, call.respond));
}

}  // namespace

std::optional<std::int64_t> after_parameter(const Request& request, const std::string& name) {
  const std::optional<std::string> text = request.parameter(name);
  if (!text) {
    return std::nullopt;
  }
  const std::int64_t after = world::read_value(*text).integer(-1);
  if (after < 0) {
    throw Refusal{"malformed", "'" + name + "' must be a whole number, from 0."};
  }
  return after;
}

table::Input action_input(const json::object& body, const std::string& actor) {
  table::object_field(body, "action");
  table::Input input = table::client_input("act", body, actor);
  input.body.at("action").as_object().erase("ranges");
  input.id = id_field(body);
  return input;
}

table::Input command_input(const json::object& body, const std::string& actor) {
  table::Input input = table::client_input(table::text_field(body, "command"), body, actor);
  if (!table::is_command(input.kind)) {
    throw Refusal{"malformed", "There is no such command."};
  }
  input.id = table::has_field(body, "id") ? id_field(body) : "";
  return input;
}

void create_table(const Call& call) {
  Host& host = call.host;
  host.creations.spend(call.request.peer, table::now());
  if (host.tables_take_the_key) {
    call.require_key("Creating a table");
  }
  host.tables.create(parse_object(call.request.body), reply_with(201, call.respond));
}

void join_table(const Call& call) {
  call.count_chore();
  const std::string token = table::new_secret();
  call.host.tables.submit(call.code,
                          table::client_input("join", parse_object(call.request.body), fingerprint(token)),
                          table::adding_token(token, reply_with(201, call.respond)));
}

void start_table(const Call& call) {
  submit(call, {.kind = "start", .actor = fingerprint(call.request.token)});
}

void take_mat(const Call& call) {
  call.host.mats.spend(call.request.peer, table::now());
  const std::int64_t width_mm = world::read_value(call.request.parameter("width").value_or("")).integer();
  submit(call, table::own_mat_input(call.request.body, width_mm, fingerprint(call.request.token)));
}

void give_mat(const Call& call) {
  call.count_chore();
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply, [reply](Table& table) {
    reply(table::Document{table::own_mat(table.committed()), "image/jpeg"});
  });
}

void tell_motion(const Call& call) {
  const json::object body = parse_object(call.request.body);
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply,
                        [actor = fingerprint(call.request.token), drives = !body.empty(),
                         controls = table::controls_in(body), reply](Table& table) {
                          table.committed().check_token(actor);
                          if (drives) {
                            table.motion().drive(actor, controls);
                          }
                          table.motion().ask(reply);
                        });
}

void view_table(const Call& call) {
  std::optional<table::Watchers::Seen> seen;
  if (const std::optional<table::Version> after = after_parameter(call.request)) {
    seen = {*after, after_parameter(call.request, "live_version")};
  }
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply,
                        [actor = fingerprint(call.request.token), seen, reply](Table& table) {
                          table.watchers().view(actor, seen, reply);
                        });
}

void post_action(const Call& call) {
  submit(call, action_input(parse_object(call.request.body), fingerprint(call.request.token)));
}

void post_command(const Call& call) {
  call.count_chore();
  submit(call, command_input(parse_object(call.request.body), fingerprint(call.request.token)));
}

void draw_table_qr(const Call& call) {
  call.host.tables.with(
      call.code, reply_with(200, call.respond),
      [url = call.host.origin.url, respond = call.respond](Table& table) {
        respond({200, "image/svg+xml", qr_svg(url + "/t/" + table.code()), {{"Cache-Control", "no-cache"}}});
      });
}

void give_hint(const Call& call) {
  call.count_chore();
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(
      call.code, reply,
      [&limit = call.host.hints, actor = fingerprint(call.request.token), reply](Table& table) {
        table.committed().require_token(actor);
        limit.spend(actor, table::now());
        table.hints().ask(table.committed(), actor, reply);
      });
}

void give_review(const Call& call) {
  call.host.reviews.spend(call.request.peer, table::now());
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply, [actor = fingerprint(call.request.token), reply](Table& table) {
    table.committed().check_token(actor);
    table.review().ask(table.committed(), table.committed().seat_of(actor), reply);
  });
}

void tell_history(const Call& call) {
  table::Tables& tables = call.host.tables;
  const table::Reply reply = reply_with(200, call.respond);
  tables.with(call.code, reply, [&tables, reply, actor = fingerprint(call.request.token)](Table& table) {
    table.committed().check_token(actor);
    const world::Viewer viewer = table.committed().seat_of(actor);
    tables.archive().read(table.committed(), reply,
                          [&catalog = tables.catalog(), viewer](table::Records records) {
                            return table::Document{table::history(records, viewer, catalog)};
                          });
  });
}

void give_recording(const Call& call) {
  table::Tables& tables = call.host.tables;
  const table::Reply reply = reply_with(200, call.respond);
  tables.with(call.code, reply, [&tables, reply, actor = fingerprint(call.request.token)](Table& table) {
    table.committed().require_token(actor);
    table.committed().require_status("over");
    tables.archive().read(table.committed(), reply, [](table::Records records) {
      return table::Document{table::as_lines(records), "application/jsonl"};
    });
  });
}

}  // namespace feltwork::net
