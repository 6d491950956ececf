// The paths that take and give drawings.
#include "arena/page/laying.h"
#include "net/routes.h"
#include "table/drawings.h"
#include "table/level_shelf.h"
#include "table/secrets.h"

namespace feltwork::net {

using table::Table;

namespace {

// Only someone at a table can fill the host's disk.
void with_level(const Call& call, const std::string& code, const table::Reply& reply,
                std::function<void(Table&, const table::Level&)> use) {
  call.host.levels.spend(call.request.peer, table::now());
  call.host.tables.with(code, reply,
                        [actor = table::fingerprint(call.request.token), body = call.request.body,
                         use = std::move(use)](Table& table) {
                          table.committed().require_token(actor);
                          use(table, table::level_from(parse_object(body)));
                        });
}

}  // namespace

void take_level(const Call& call) {
  const table::Reply reply = reply_with(201, call.respond);
  with_level(call, call.request.parameter("table").value_or(""), reply,
             [&tables = call.host.tables, reply](Table& /*table*/, const table::Level& level) {
               table::keep_level(tables.services(), level, reply);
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

// A picture is kept with the levels, and so stays out of the table's views and its journal.
void take_drawing(const Call& call) {
  const table::Reply reply = reply_with(200, call.respond);
  const auto submit =
      [&tables = call.host.tables, code = call.code, reply, on_mat = call.request.parameter("on_mat") == "1",
       actor = table::fingerprint(call.request.token)](const table::Level& level, const std::string& id) {
        tables.submit(code, table::drawing_input(level, id, on_mat, actor), reply);
      };
  with_level(call, call.code, reply,
             [&tables = call.host.tables, submit, reply](Table& table, const table::Level& level) {
               if (level.picture.empty() || !arena::page::page_in(table.committed().game.tree())) {
                 submit(level, "");
                 return;
               }
               table::keep_level(tables.services(), level, [submit, level, reply](const table::Answer& kept) {
                 if (const auto* answer = std::get_if<json::object>(&kept)) {
                   submit(level, std::string{answer->at("level").as_string()});
                 } else {
                   reply(kept);
                 }
               });
             });
}

}  // namespace feltwork::net
