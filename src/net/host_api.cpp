// The paths that belong to no one table.
#include <spdlog/spdlog.h>

#include "net/qr.h"
#include "net/routes.h"
#include "print/mat.h"
#include "table/fields.h"
#include "table/secrets.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

// Draws a mat on a worker the first time that it is asked for.
void send_mat(const Call& call, const std::string& name, Response response,
              std::function<std::string()> draw) {
  Host& host = call.host;
  if (const auto drawn = host.drawn_mats.find(name); drawn != host.drawn_mats.end()) {
    response.body = drawn->second;
    call.respond(std::move(response));
    return;
  }
  host.loop.work([&host, name, response = std::move(response), draw = std::move(draw),
                  respond = call.respond]() mutable {
    try {
      response.body = draw();
    } catch (const std::exception& error) {
      spdlog::error("cannot draw the mat: {}", error.what());
      response = refusal_response({"host_failed", "The host cannot draw the mat. Its log has the cause."});
    }
    host.loop.post([&host, name, response = std::move(response), respond = std::move(respond)] {
      if (response.status == 200) {
        host.drawn_mats[name] = response.body;
      }
      respond(response);
    });
  });
}

}  // namespace

void list_games(const Call& call) {
  json::array games;
  for (const auto& [id, listing] : call.host.tables.catalog().games) {
    games.emplace_back(table::describe(*listing.definition));
  }
  call.respond(json_response(200, games));
}

void describe_host(const Call& call) {
  const Host& host = call.host;
  call.respond(json_response(200, json::object{{"url", host.origin.url},
                                               {"secure_url", host.origin.secure_url},
                                               {"key_needed", host.tables_take_the_key},
                                               {"version", host.version}}));
}

void issue_ticket(const Call& call) {
  Host& host = call.host;
  call.count_chore();
  const std::string text{table::text_field(parse_object(call.request.body), "text")};
  const table::Reply reply = reply_with(201, call.respond);
  host.tables.with(call.request.parameter("table").value_or(""), reply,
                   [&host, text, reply, actor = table::fingerprint(call.request.token)](table::Table& table) {
                     table.committed().require_token(actor);
                     reply(json::object{{"ticket", host.tickets.issue(text, table::now())}});
                   });
}

void redeem_ticket(const Call& call) {
  const std::string ticket{table::text_field(parse_object(call.request.body), "ticket")};
  call.respond(json_response(200, json::object{{"text", call.host.tickets.redeem(ticket, table::now())}}));
}

void draw_qr(const Call& call) {
  constexpr std::size_t longest_text = 300;
  call.count_chore();
  const std::string text{table::text_field(parse_object(call.request.body), "text")};
  if (text.size() > longest_text) {
    throw Refusal{"too_large", "A QR code holds up to 300 bytes."};
  }
  call.respond({200, "image/svg+xml", qr_svg(text), {{"Cache-Control", "no-store"}}});
}

void print_mat(const Call& call) {
  const auto paper = print::papers().find(call.request.parameter("paper").value_or("a4"));
  if (paper == print::papers().end()) {
    throw Refusal{"bad_option", "'paper' must be a4, letter or a3."};
  }
  const std::string name = "feltwork-mat-" + paper->first + ".pdf";
  send_mat(call, name, {200, "application/pdf", {}, {{"Content-Disposition", "inline; filename=" + name}}},
           [size = paper->second] { return print::mat_pdf(size); });
}

void draw_mat(const Call& call) {
  send_mat(call, "mat.svg", {200, "image/svg+xml"}, print::mat_svg);
}

}  // namespace feltwork::net
