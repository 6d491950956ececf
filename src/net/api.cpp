#include "net/api.h"

#include <spdlog/spdlog.h>

#include <array>

#include "net/files.h"
#include "net/routes.h"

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

constexpr std::array routes{
    Route{"POST", "/api/tables/CODE/actions", post_action},
    Route{"GET", "/api/tables/CODE/view", view_table},
    Route{"POST", "/api/tables/CODE/commands", post_command},
    Route{"POST", "/api/tables/CODE/seats", join_table},
    Route{"POST", "/api/tables/CODE/start", start_table},
    Route{"GET", "/api/tables/CODE/qr.svg", draw_table_qr},
    Route{"GET", "/api/tables/CODE/history", tell_history},
    Route{"GET", "/api/tables/CODE/recording", give_recording},
    Route{"GET", socket_path, need_upgrade},
    Route{"POST", "/api/tables", create_table},
    Route{"GET", "/api/games", list_games},
    Route{"GET", "/api/host", describe_host},
    Route{"POST", "/api/tickets", issue_ticket},
    Route{"POST", "/api/tickets/redeem", redeem_ticket},
    Route{"POST", "/api/qr.svg", draw_qr},
    Route{"GET", "/api/mat.pdf", print_mat},
    Route{"GET", "/api/mat.svg", draw_mat},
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
  require_method(request, route->method);
  route->handle({host, request, respond, std::move(code)});
}

std::optional<Response> game_file(const Host& host, std::string_view path, const Request& request) {
  const std::string_view id = path.substr(0, path.find('/'));
  const auto game = host.tables.catalog().games.find(id);
  if (game == host.tables.catalog().games.end() || !path.substr(id.size()).starts_with("/texts/")) {
    return std::nullopt;
  }
  return file_response(game->second.folder, path.substr(id.size() + 1), request);
}

// A path that names no file is one of the client's pages.
Response page_or_file(const Host& host, const Request& request) {
  constexpr std::string_view games = "/games/";
  require_method(request, "GET");
  const std::string_view path = request.path;
  const bool is_page = path.find('.') == std::string_view::npos;
  std::optional<Response> response =
      path.starts_with(games) ? game_file(host, path.substr(games.size()), request)
                              : file_response(host.web, is_page ? "index.html" : path.substr(1), request);
  if (!response) {
    throw Refusal{"not_found", "There is no such file."};
  }
  return std::move(*response);
}

}  // namespace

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
  return table_conversation(host_, path == socket_path ? std::move(code) : "", request.peer, std::move(line));
}

}  // namespace feltwork::net
