// The paths that take and give drawings.
#include "arena/page/laying.h"
#include "net/routes.h"
#include "table/drawings.h"
#include "table/level_shelf.h"
#include "table/secrets.h"

namespace feltwork::net {

using table::Table;

namespace {

// Reading a level and cutting its walls would keep every table waiting. A refusal that is thrown goes to
// `reply`.
void off_the_loop(table::Loop& loop, const std::string& code, const table::Reply& reply, table::Task task) {
  loop.work_long([&loop, code, reply, task = std::move(task)] {
    try {
      task();
    } catch (const std::exception& error) {
      loop.post([reply, refusal = table::as_refusal(code, error)] { reply(refusal); });
    }
  });
}

// Only someone at a table can fill the host's disk. `use` runs off the loop.
void with_level(const Call& call, const std::string& code, const table::Reply& reply,
                std::function<void(const table::State&, const table::Level&)> use) {
  call.host.levels.spend(call.request.peer, table::now());
  call.host.tables.with(code, reply,
                        [&loop = call.host.loop, reply, actor = table::fingerprint(call.request.token),
                         body = call.request.body, use = std::move(use)](Table& table) {
                          table.committed().require_token(actor);
                          off_the_loop(loop, table.code(), reply, [state = table.committed(), body, use] {
                            use(state, table::level_from(parse_object(body)));
                          });
                        });
}

}  // namespace

void take_level(const Call& call) {
  const table::Reply reply = reply_with(201, call.respond);
  with_level(call, call.request.parameter("table").value_or(""), reply,
             [services = call.host.tables.services(), reply](const table::State& /*state*/,
                                                             const table::Level& level) {
               table::keep_level(services, level, reply);
             });
}

void give_level(const Call& call) {
  call.count_chore();
  const Respond cached = [respond = call.respond](Response response) {
    if (response.status == 200) {
      std::erase_if(response.headers, [](const auto& header) { return header.first == "Cache-Control"; });
      response.headers.emplace_back("Cache-Control", "private, max-age=31536000, immutable");
    }
    respond(std::move(response));
  };
  table::fetch_level(call.host.tables.services(), call.request.parameter("id").value_or(""),
                     reply_with(200, cached));
}

// A picture is kept with the levels, and so stays out of the table's views and its journal. When they have no
// room for it, the shapes come alive in flat colours.
void take_drawing(const Call& call) {
  const table::Reply reply = reply_with(200, call.respond);
  const auto submit = [&host = call.host, code = call.code, reply,
                       on_mat = call.request.parameter("on_mat") == "1",
                       actor = table::fingerprint(call.request.token)](
                          const table::State& state, const table::Level& level, const std::string& id) {
    host.loop.post([&host, code, reply, input = table::drawing_input(state, level, id, on_mat, actor)] {
      host.tables.submit(code, input, reply);
    });
  };
  with_level(call, call.code, reply,
             [services = call.host.tables.services(), submit, reply](const table::State& state,
                                                                     const table::Level& level) {
               if (level.picture.empty() || !arena::page::page_in(state.game.tree())) {
                 submit(state, level, "");
                 return;
               }
               table::keep_level(
                   services, level,
                   [submit = submit, state = state, level = level, reply = reply](const table::Answer& kept) {
                     if (const auto* answer = std::get_if<json::object>(&kept)) {
                       submit(state, level, std::string{answer->at("level").as_string()});
                     } else if (std::get<rules::Refusal>(kept).error() == "levels_full") {
                       submit(state, level, "");
                     } else {
                       reply(kept);
                     }
                   });
             });
}

}  // namespace feltwork::net
