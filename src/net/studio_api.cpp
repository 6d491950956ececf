// The paths under /api/studio.
#include "net/routes.h"
#include "store/file.h"
#include "studio/bundle.h"
#include "studio/drafts.h"
#include "studio/practice.h"
#include "studio/reference.h"
#include "studio/trial.h"

namespace feltwork::net {

using rules::Refusal;

namespace {

constexpr int most_waiting_jobs = 32;

Response failure_response(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const studio::BadGame& refusal) {
    json::object body = table::to_json(refusal);
    body["problems"] = studio::to_json(refusal.problems());
    return json_response(table::http_status(refusal), body);
  } catch (const Refusal& refusal) {
    return refusal_response(refusal);
  } catch (const std::exception& error) {
    return refusal_response(table::as_refusal("in the studio", error));
  }
}

// Answers from a worker, so that no draft can hold up a table.
void work_out(const Call& call, std::function<json::value()> job) {
  Host& host = call.host;
  call.count_chore();
  if (host.studio_jobs >= most_waiting_jobs) {
    throw Refusal{"too_fast", "The studio is busy. Wait a moment."};
  }
  ++host.studio_jobs;
  host.loop.work_long([&host, job = std::move(job), respond = call.respond]() mutable {
    const world::ScratchNames names;
    Response response;
    try {
      response = json_response(200, job());
    } catch (const std::exception&) {
      response = failure_response(std::current_exception());
    }
    host.loop.post([&host, response = std::move(response), respond = std::move(respond)] {
      --host.studio_jobs;
      respond(response);
    });
  });
}

// Trying a draft takes what creating a table does.
void try_draft(const Call& call, json::object (*job)(const json::object&, const table::Catalog&)) {
  if (call.host.tables_take_the_key) {
    call.require_key("Trying a game");
  }
  // A catalog of its own, so that no table can come by what is compiled here.
  work_out(call, [job, body = call.request.body, &builtins = call.host.tables.catalog().builtins] {
    return job(parse_object(body), {builtins});
  });
}

}  // namespace

std::size_t largest_body(const Host& host, const Request& request) {
  constexpr std::size_t largest_draft = 4 << 20;
  constexpr std::size_t largest_bundle = 24 << 20;  // the largest game, in Base64
  if (!request.path.starts_with("/api/studio/")) {
    return largest_message;
  }
  return host.is_key(request.token) ? largest_bundle : largest_draft;
}

void give_reference(const Call& call) {
  work_out(call,
           [&builtins = call.host.tables.catalog().builtins] { return studio::reference_json(builtins); });
}

void list_templates(const Call& call) {
  work_out(call, [folder = call.host.templates] {
    json::array templates;
    for (const std::filesystem::path& game : table::game_folders_in(folder)) {
      const json::value texts = json::parse(store::read_file(game / "texts" / "en.json"));
      templates.emplace_back(json::object{
          {"id", game.filename().string()}, {"name", texts.at("name")}, {"about", texts.at("about")}});
    }
    return templates;
  });
}

void open_game(const Call& call) {
  const auto& games = call.host.tables.catalog().games;
  const auto listed = games.find(call.request.parameter("game").value_or(""));
  const std::string pattern = call.request.parameter("template").value_or("");
  const table::Listing listing =
      listed != games.end() ? listed->second : table::Listing{nullptr, call.host.templates / pattern, false};
  if (!listing.definition &&
      (!rules::is_plain_name(pattern) || !std::filesystem::is_directory(listing.folder))) {
    throw Refusal{"no_such_game", "This host has no such game or template."};
  }
  // Its files hold the starting values of its secrets.
  if (listing.definition && !listing.is_bundled) {
    call.require_key("Opening a maker's game");
  }
  work_out(call, [listing] {
    json::object bundle = studio::read_bundle(listing.folder);
    bundle["bundled"] = listing.is_bundled;
    return bundle;
  });
}

void lint_draft(const Call& call) {
  try_draft(call, studio::lint);
}

void practise_draft(const Call& call) {
  try_draft(call, studio::practise);
}

void play_draft(const Call& call) {
  try_draft(call, studio::trial);
}

void save_game(const Call& call) {
  call.count_chore();
  call.require_key("Saving a game");
  call.host.shelf.save(parse_object(call.request.body), [respond = call.respond](const auto& result) {
    if (const auto* game = std::get_if<rules::SharedDefinition>(&result)) {
      respond(json_response(200, json::object{{"id", (*game)->id}, {"edition", (*game)->edition}}));
    } else {
      respond(failure_response(std::get<std::exception_ptr>(result)));
    }
  });
}

}  // namespace feltwork::net
