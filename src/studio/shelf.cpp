#include "studio/shelf.h"

#include <spdlog/spdlog.h>

#include "studio/bundle.h"
#include "studio/drafts.h"

namespace feltwork::studio {

namespace fs = std::filesystem;

namespace {

// Looking is simpler than inotify, and also sees through links, network folders and editors' renames.
constexpr table::Millis between_looks_ms = 500;

std::string stamp_of(const fs::path& game) {
  std::string stamp;
  for (const std::string& path : table::game_files_in(game)) {
    if (!table::is_asset(path)) {
      stamp += path + " " + std::to_string(fs::file_size(game / path)) + " " +
               std::to_string(fs::last_write_time(game / path).time_since_epoch().count()) + "\n";
    }
  }
  return stamp;
}

}  // namespace

Shelf::Shelf(fs::path folder, table::Catalog& catalog, table::Tables& tables, table::Loop& loop)
    : folder_{std::move(folder)},
      catalog_{catalog},
      tables_{tables},
      loop_{loop},
      bundled_{catalog.games},
      alarm_{loop} {
  publish(survey());
  watch();
}

void Shelf::save(json::object bundle, Saved done) {
  loop_.work_long([this, bundle = std::move(bundle), done = std::move(done)]() mutable {
    std::variant<rules::SharedDefinition, std::exception_ptr> result;
    std::optional<Survey> found;
    try {
      const rules::SharedDefinition game = compiled(draft_in(bundle), catalog_);
      const std::scoped_lock lock{mutex_};
      const fs::path target = folder_for(game->id);
      write_bundle(bundle, target);
      entries_[target].stamp.clear();
      found = survey();
      result = game;
    } catch (const std::exception&) {
      result = std::current_exception();
    }
    loop_.post([this, found = std::move(found), result = std::move(result), done = std::move(done)] {
      publish(found);
      done(result);
    });
  });
}

fs::path Shelf::folder_for(const std::string& id) const {
  for (const auto& [game, entry] : entries_) {
    if (entry.listing && entry.listing->definition->id == id) {
      return game;
    }
  }
  if (bundled_.contains(id)) {
    throw rules::Refusal{"not_allowed", "'" + id + "' is a bundled game. Give yours another id."};
  }
  if (fs::exists(folder_ / id) && !table::game_files_in(folder_ / id).empty()) {
    throw rules::Refusal{
        "not_allowed",
        "The folder '" + id + "' holds another game, or one with errors. Give yours another id."};
  }
  return folder_ / id;
}

// Gives whether the game has changed.
bool Shelf::refresh(const fs::path& game, Entry& entry) const {
  std::string stamp;
  try {
    stamp = stamp_of(game);
    if (stamp == entry.stamp) {
      return false;
    }
    entry.listing = catalog_.read_game(game);
    entry.listing->is_bundled = false;
    entry.stamp = stamp;
    return true;
  } catch (const std::exception& error) {
    stamp = stamp.empty() ? error.what() : stamp;
    if (std::exchange(entry.stamp, stamp) != stamp) {
      spdlog::error("{} {}:\n{}", game.string(), entry.listing ? "keeps its earlier rules" : "is not listed",
                    error.what());
    }
    return false;
  }
}

// Nothing if all is as it was.
std::optional<Shelf::Survey> Shelf::survey() {
  std::vector<fs::path> games;
  try {
    games = fs::exists(folder_) ? table::game_folders_in(folder_) : games;
  } catch (const std::exception&) {
    return std::nullopt;  // the games stay as they were for as long as their folder cannot be read
  }
  bool changed = std::erase_if(entries_, [&](const auto& entry) {
                   return !std::ranges::binary_search(games, entry.first);
                 }) > 0;
  for (const fs::path& game : games) {
    changed = refresh(game, entries_[game]) || changed;
  }
  if (!changed) {
    return std::nullopt;
  }
  Survey found{++surveys_};
  std::map<std::string, fs::path> first_with_id;
  for (const auto& [game, entry] : entries_) {
    if (!entry.listing) {
      continue;
    }
    if (const auto [first, is_new] = first_with_id.emplace(entry.listing->definition->id, game); is_new) {
      found.games.push_back(*entry.listing);
    } else {
      spdlog::error("{} is not listed: {} has the same id", game.string(), first->second.string());
    }
  }
  return found;
}

void Shelf::publish(const std::optional<Survey>& found) {
  if (!found || found->number < published_) {
    return;
  }
  published_ = found->number;
  catalog_.games = bundled_;
  for (const table::Listing& listing : found->games) {
    catalog_.games[listing.definition->id] = listing;
  }
  tables_.offer_rules();
}

void Shelf::watch() {
  alarm_.set(table::now() + between_looks_ms, [this] {
    loop_.work([this] {
      const std::scoped_lock lock{mutex_};
      loop_.post([this, found = survey()] {
        watch();
        publish(found);
      });
    });
  });
}

}  // namespace feltwork::studio
