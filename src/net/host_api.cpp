// The paths that belong to no one table.
#include <spdlog/spdlog.h>

#include "net/qr.h"
#include "net/routes.h"
#include "print/game_deck.h"
#include "print/game_props.h"
#include "print/mat.h"
#include "print/stickers.h"
#include "table/fields.h"
#include "table/secrets.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

using Draw = std::function<std::string()>;

// A task for a worker, which fills in the response's body. A logic_error is a fault in a game's cards.
table::Task drawing(Host& host, Response response, Draw draw, Respond respond) {
  return [&host, response = std::move(response), draw = std::move(draw),
          respond = std::move(respond)]() mutable {
    try {
      response.body = draw();
    } catch (const std::logic_error& error) {
      response = refusal_response({"bad_game", std::string{error.what()} + "."});
    } catch (const std::exception& error) {
      spdlog::error("cannot draw: {}", error.what());
      response = refusal_response({"host_failed", "The host cannot draw it. Its log has the cause."});
    }
    host.loop.post([response = std::move(response), respond = std::move(respond)] { respond(response); });
  };
}

// Draws a mat the first time that it is asked for.
void send_mat(const Call& call, const std::string& name, Response response, Draw draw) {
  Host& host = call.host;
  if (const auto drawn = host.drawn_mats.find(name); drawn != host.drawn_mats.end()) {
    response.body = drawn->second;
    call.respond(std::move(response));
    return;
  }
  host.loop.work(drawing(host, std::move(response), std::move(draw),
                         [&host, name, respond = call.respond](Response drawn) {
                           if (drawn.status == 200) {
                             host.drawn_mats[name] = drawn.body;
                           }
                           respond(std::move(drawn));
                         }));
}

std::pair<std::string, print::Paper> paper_of(const Request& request) {
  const auto paper = print::papers().find(request.parameter("paper").value_or("a4"));
  if (paper == print::papers().end()) {
    throw Refusal{"bad_option", "'paper' must be a4, letter or a3."};
  }
  return *paper;
}

bool is_chosen(const Request& request, const std::string& name) {
  const std::string value = request.parameter(name).value_or("");
  const bool is_on = value == "1" || value == "true";
  if (!is_on && !value.empty() && value != "0" && value != "false") {
    throw Refusal{"bad_option", "'" + name + "' must be 1 or 0."};
  }
  return is_on;
}

Response pdf_named(const std::string& name) {
  return {
      200, "application/pdf", {}, {{"Content-Disposition", "inline; filename=feltwork-" + name + ".pdf"}}};
}

// Unlike a mat it is not kept, since a game's cards may change.
// It has no definition if the request names no game.
table::Listing game_to_print(const Call& call) {
  const std::string id = call.request.parameter("game").value_or("");
  const auto& games = call.host.tables.catalog().games;
  if (!id.empty() && !games.contains(id)) {
    throw Refusal{"no_such_game", "This host has no such game."};
  }
  return id.empty() ? table::Listing{} : games.at(id);
}

void send_sheets(const Call& call, const std::string& name, Draw draw) {
  call.count_chore();
  call.host.loop.work_long(drawing(call.host, pdf_named(name), std::move(draw), call.respond));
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
  const auto [size, paper] = paper_of(call.request);
  const auto design = print::mat_designs().find(call.request.parameter("design").value_or("markers"));
  if (design == print::mat_designs().end()) {
    throw Refusal{"bad_option", "'design' must be markers, garden or harbour."};
  }
  send_mat(call, design->first + size, pdf_named("mat-" + size),
           [=] { return print::mat_pdf(paper, design->second); });
}

void print_deck(const Call& call) {
  const auto [size, paper] = paper_of(call.request);
  const table::Listing game = game_to_print(call);
  const std::string language = call.request.parameter("language").value_or("en");
  const bool stickers = is_chosen(call.request, "stickers");
  const auto sides = is_chosen(call.request, "backs") ? print::Sides::faces_and_backs : print::Sides::faces;
  send_sheets(call, (stickers ? "stickers-" : "deck-") + size, [=] {
    const print::Deck deck =
        game.definition ? print::game_deck(*game.definition, game.folder, language) : print::standard_deck();
    return stickers ? print::stickers_pdf(deck, paper) : print::deck_pdf(deck, paper, sides);
  });
}

void print_props(const Call& call) {
  const auto [size, paper] = paper_of(call.request);
  const table::Listing game = game_to_print(call);
  const std::string language = call.request.parameter("language").value_or("en");
  send_sheets(call, "props-" + size, [=] {
    return game.definition
               ? print::prop_kit_pdf(print::game_props(*game.definition, game.folder, language), paper)
               : print::props_pdf({}, paper);
  });
}

void draw_mat(const Call& call) {
  send_mat(call, "mat.svg", {200, "image/svg+xml"}, [] { return print::mat_svg(); });
}

void paint_mat(const Call& call) {
  const std::string name = std::filesystem::path{call.request.path}.stem();
  send_mat(call, name + ".png", {200, "image/png", {}, {{"Cache-Control", "max-age=86400"}}}, [name] {
    return name == "screen" ? print::screen_border_png() : print::mat_png(print::mat_designs().at(name));
  });
}

}  // namespace feltwork::net
