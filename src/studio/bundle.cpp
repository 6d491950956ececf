#include "studio/bundle.h"

#include "store/base64.h"
#include "store/file.h"
#include "studio/drafts.h"
#include "table/fields.h"

namespace feltwork::studio {

namespace fs = std::filesystem;
using rules::Refusal;

namespace {

std::string media_from(std::string_view text, std::string_view path) {
  std::optional<std::string> bytes = store::from_base64(text);
  if (!bytes) {
    throw Refusal{"malformed", rules::in_quotes(path) + " is not in Base64."};
  }
  return std::move(*bytes);
}

rules::Files contents_of(const json::object& bundle) {
  rules::Files contents;
  std::size_t bytes = 0;
  for (const std::string_view part : {"files", "media"}) {
    const json::object none;
    const json::object& entries = table::has_field(bundle, part) ? table::object_field(bundle, part) : none;
    for (const auto& [path, value] : entries) {
      const std::string_view text = table::text_field(entries, path);
      if (!table::is_game_file(path) || (part == "media" && !table::is_asset(path))) {
        throw Refusal{"malformed",
                      rules::in_quotes(path) + " cannot be among a game's " + std::string{part} + "."};
      }
      bytes +=
          (contents[std::string{path}] = part == "media" ? media_from(text, path) : std::string{text}).size();
    }
  }
  if (bytes > table::largest_game_folder) {
    throw Refusal{"too_large", "A game's files can take 16 MB."};
  }
  return contents;
}

}  // namespace

json::object read_bundle(const fs::path& folder) {
  json::object files;
  json::object media;
  for (const std::string& path : table::game_files_in(folder)) {
    const std::string bytes = store::read_file(folder / path);
    if (table::is_asset(path) && !path.ends_with(".svg")) {
      media[path] = store::to_base64(bytes);
    } else {
      files[path] = rules::clean_text(bytes, world::Name::bounded(path));
    }
  }
  return {{"files", std::move(files)}, {"media", std::move(media)}};
}

void write_bundle(const json::object& bundle, const fs::path& folder) {
  rules::Files fresh = contents_of(bundle);
  const rules::Assets named = draft_in(bundle).assets;
  fs::path backup = folder / ".before" / "1";
  for (int number = 2; fs::exists(backup); ++number) {
    backup.replace_filename(std::to_string(number));
  }
  std::vector<std::string> unwanted;
  for (const std::string& path :
       fs::exists(folder) ? table::game_files_in(folder) : std::vector<std::string>{}) {
    const std::string old = store::read_file(folder / path);
    const auto kept = fresh.find(path);
    if (kept != fresh.end() ? kept->second == old : named.contains(path)) {
      fresh.erase(path);
      continue;
    }
    store::write_file(backup / path, old);
    if (kept == fresh.end()) {
      unwanted.push_back(path);
    }
  }
  // Last, so that a new folder is not a game before it is whole.
  const auto main = fresh.extract(std::string{rules::main_file});
  for (const auto& [path, bytes] : fresh) {
    store::write_file(folder / path, bytes);
  }
  if (main) {
    store::write_file(folder / main.key(), main.mapped());
  }
  for (const std::string& path : unwanted) {
    fs::remove(folder / path);
  }
}

}  // namespace feltwork::studio
