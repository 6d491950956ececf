#include "net/api.h"

#include <spdlog/spdlog.h>

#include <array>

#include "net/files.h"
#include "net/frame_fields.h"
#include "net/gadgets.h"
#include "net/routes.h"
#include "table/level.h"
#include "table/mat.h"
#include "table/picture_relay.h"
#include "table/secrets.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

struct Route {
  std::string_view method;
  std::string_view path;
  void (*handle)(const Call&);
};

void need_upgrade(const Call& /*call*/) {
  throw Refusal{"malformed", "This path takes a WebSocket."};
}

constexpr std::string_view socket_path = "/api/tables/CODE/socket";
constexpr std::string_view gateway_path = "/api/gateway";
constexpr std::string_view table_gateway_path = "/api/tables/CODE/gateway";
constexpr std::string_view mat_path = "/api/tables/CODE/mat";
constexpr std::string_view picture_path = "/api/tables/CODE/picture";
constexpr std::string_view sightings_path = "/api/tables/CODE/sightings";
constexpr std::string_view pile_path = "/api/tables/CODE/pile";
constexpr std::string_view taught_deck_path = "/api/tables/CODE/taught_deck";
constexpr std::string_view drawing_path = "/api/tables/CODE/drawing";
constexpr std::string_view levels_path = "/api/levels";

constexpr std::array routes{
    Route{"POST", "/api/tables/CODE/actions", post_action},
    Route{"GET", "/api/tables/CODE/view", view_table},
    Route{"GET", "/api/tables/CODE/events", tell_events},
    Route{"GET", "/api/tables/CODE/topics", tell_messages},
    Route{"POST", "/api/tables/CODE/publish", publish_message},
    Route{"POST", sightings_path, take_sightings},
    Route{"POST", "/api/tables/CODE/readings", take_readings},
    Route{"POST", "/api/tables/CODE/motion", tell_motion},
    Route{"POST", picture_path, take_picture},
    Route{"GET", picture_path, give_picture},
    Route{"POST", pile_path, count_pile},
    Route{"POST", taught_deck_path, take_taught_deck},
    Route{"GET", taught_deck_path, give_taught_deck},
    Route{"POST", mat_path, take_mat},
    Route{"GET", mat_path, give_mat},
    Route{"POST", drawing_path, take_drawing},
    Route{"POST", levels_path, take_level},
    Route{"GET", levels_path, give_level},
    Route{"POST", "/api/tables/CODE/stations", admit_station},
    Route{"POST", "/api/tables/CODE/commands", post_command},
    Route{"POST", "/api/tables/CODE/seats", join_table},
    Route{"POST", "/api/tables/CODE/start", start_table},
    Route{"GET", "/api/tables/CODE/qr.svg", draw_table_qr},
    Route{"GET", "/api/tables/CODE/hint", give_hint},
    Route{"GET", "/api/tables/CODE/review", give_review},
    Route{"GET", "/api/tables/CODE/history", tell_history},
    Route{"GET", "/api/tables/CODE/recording", give_recording},
    Route{"GET", socket_path, need_upgrade},
    Route{"GET", table_gateway_path, need_upgrade},
    Route{"GET", gateway_path, need_upgrade},
    Route{"POST", "/api/tables", create_table},
    Route{"GET", "/api/games", list_games},
    Route{"GET", "/api/host", describe_host},
    Route{"GET", "/api/openapi.json", describe_api},
    Route{"POST", "/api/tickets", issue_ticket},
    Route{"POST", "/api/tickets/redeem", redeem_ticket},
    Route{"POST", "/api/qr.svg", draw_qr},
    Route{"GET", "/api/mat.pdf", print_mat},
    Route{"GET", "/api/mat.svg", draw_mat},
    Route{"GET", "/api/mats/garden.png", paint_mat},
    Route{"GET", "/api/mats/harbour.png", paint_mat},
    Route{"GET", "/api/mats/screen.png", paint_mat},
    Route{"GET", "/api/deck.pdf", print_deck},
    Route{"GET", "/api/props.pdf", print_props},
    Route{"GET", "/api/studio/reference", give_reference},
    Route{"GET", "/api/studio/templates", list_templates},
    Route{"GET", "/api/studio/open", open_game},
    Route{"POST", "/api/studio/lint", lint_draft},
    Route{"POST", "/api/studio/practice", practise_draft},
    Route{"POST", "/api/studio/trial", play_draft},
    Route{"POST", "/api/studio/save", save_game},
};

// Takes a table's code out of the path, and leaves "CODE" in its place.
std::string take_code(std::string& path) {
  constexpr std::string_view prefix = "/api/tables/";
  if (!path.starts_with(prefix)) {
    return {};
  }
  std::string code = path.substr(prefix.size(), path.find('/', prefix.size()) - prefix.size());
  path.replace(prefix.size(), code.size(), "CODE");
  return code;
}

void require_method(const Request& request, std::string_view method) {
  if (request.method != method) {
    throw Refusal{"wrong_method", "This path takes " + std::string{method} + "."};
  }
}

void serve_api(Host& host, const Request& request, const Respond& respond) {
  std::string path = request.path;
  std::string code = take_code(path);
  const auto* route = std::ranges::find(routes, path, &Route::path);
  if (route == routes.end()) {
    throw Refusal{"not_found", "The API has no such path."};
  }
  // The methods of one path are listed together.
  while (route->method != request.method && route + 1 != routes.end() && route[1].path == path) {
    ++route;
  }
  require_method(request, route->method);
  route->handle({host, request, respond, std::move(code)});
}

std::optional<Response> game_file(const Host& host, std::string_view path, const Request& request) {
  const std::string_view id = path.substr(0, path.find('/'));
  const auto game = host.tables.catalog().games.find(id);
  const std::string_view file = path.substr(std::min(id.size() + 1, path.size()));
  if (game == host.tables.catalog().games.end() || !table::is_game_file(file) ||
      file.find('/') == std::string_view::npos) {
    return std::nullopt;
  }
  return file_response(game->second.folder, file, request, Trust::none);
}

// A path that names no file is one of the client's pages.
Response page_or_file(const Host& host, const Request& request) {
  constexpr std::string_view games = "/games/";
  require_method(request, "GET");
  const std::string_view path = request.path;
  const bool is_page = path.find('.') == std::string_view::npos;
  std::optional<Response> response =
      path.starts_with(games)
          ? game_file(host, path.substr(games.size()), request)
          : file_response(host.web, is_page ? "index.html" : path.substr(1), request, Trust::ours);
  if (!response) {
    throw Refusal{"not_found", "There is no such file."};
  }
  return std::move(*response);
}

}  // namespace

std::vector<std::string> api_routes() {
  std::vector<std::string> listed;
  listed.reserve(routes.size());
  for (const Route& route : routes) {
    listed.push_back(std::string{route.method}.append(" ").append(route.path));
  }
  return listed;
}

bool Host::is_key(std::string_view token) const {
  return table::fingerprint(token) == table::fingerprint(key);
}

void Call::require_key(const std::string& deed) const {
  if (!host.is_key(request.token)) {
    throw Refusal{"key_needed", deed + " here takes the host's key, which it prints when it starts."};
  }
}

std::size_t Api::largest_body(const Request& head) const {
  std::string path = head.path;
  take_code(path);
  return path == picture_path                          ? table::largest_picture
         : path == mat_path                            ? table::largest_mat
         : path == taught_deck_path                    ? table::largest_taught_deck
         : path == drawing_path || path == levels_path ? table::largest_level
         : path == sightings_path || path == pile_path ? largest_frame
                                                       : net::largest_body(host_, head);
}

void Api::serve(const Request& request, const Respond& respond) {
  try {
    if (request.path.starts_with("/api/")) {
      serve_api(host_, request, respond);
    } else {
      respond(page_or_file(host_, request));
    }
  } catch (const Refusal& refusal) {
    respond(refusal_response(refusal));
  } catch (const std::exception& error) {
    spdlog::error("cannot serve a request: {}", error.what());
    respond(refusal_response({"host_failed", "The host failed. Its log has the cause."}));
  }
}

std::shared_ptr<Conversation> Api::converse(const Request& request, std::shared_ptr<table::Line> line) {
  std::string path = request.path;
  std::string code = take_code(path);
  if (path == gateway_path || path == table_gateway_path) {
    return host_.gadgets.accept(
        {"websocket", request.peer, std::move(code), request.parameter("key").value_or("")}, line);
  }
  return table_conversation(host_, path == socket_path ? std::move(code) : "", request.peer, std::move(line));
}

std::shared_ptr<Conversation> Api::converse_raw(const std::string& peer, std::shared_ptr<table::Line> line) {
  return host_.gadgets.accept({"tcp", peer}, line);
}

}  // namespace feltwork::net
