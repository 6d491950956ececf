#include "table/game_folder.h"

#include <algorithm>
#include <boost/json/stream_parser.hpp>

#include "store/file.h"

namespace feltwork::table {

namespace fs = std::filesystem;

namespace {

struct Shelf {
  std::string_view folder;
  std::string_view extensions;
};

constexpr std::array shelves{Shelf{"", ".xml .json"}, Shelf{"texts/", ".json"},
                             Shelf{"art/", ".svg .png .jpg .jpeg .webp"}, Shelf{"sounds/", ".wav .ogg .mp3"}};

bool is_rules_page(const json::value& value) {
  const auto is_section = [](const json::value& section) {
    const json::object* parts = section.if_object();
    const json::value* title = parts != nullptr ? parts->if_contains("title") : nullptr;
    const json::value* paragraphs = parts != nullptr ? parts->if_contains("paragraphs") : nullptr;
    return title != nullptr && title->is_string() && paragraphs != nullptr && paragraphs->is_array() &&
           std::ranges::all_of(paragraphs->get_array(), &json::value::is_string);
  };
  return value.is_array() && std::ranges::all_of(value.get_array(), is_section);
}

void check_texts(const std::string& path, std::string_view saved) {
  const world::Name file = world::Name::bounded(path);
  const std::string text = rules::clean_text(saved, file);
  const auto place_at = [&](std::size_t offset) {
    rules::Place place{file};
    std::ranges::for_each(std::string_view{text}.substr(0, offset), [&](char byte) { place.pass(byte); });
    return place;
  };
  json::stream_parser parser;
  json::error_code error;
  const std::size_t taken = parser.write(text, error);
  if (!error) {
    parser.finish(error);
  }
  const json::value texts = error ? nullptr : parser.release();
  if (!texts.is_object()) {
    throw rules::Fault{place_at(error ? taken : 0),
                       "this is not a JSON object" + (error ? ": " + error.message() : ""),
                       R"(Write {"key": "text", "other": "text"}, with no comma after the last.)"};
  }
  for (const auto& [key, value] : texts.get_object()) {
    if (key == "rules" ? !is_rules_page(value) : !value.is_string()) {
      throw rules::Fault{
          place_at(text.find('"' + std::string{key} + '"')), rules::quoted(key) + " has the wrong shape",
          key == "rules" ? R"(Write [{"title": "...", "paragraphs": ["..."]}].)" : "Put its text in quotes."};
    }
  }
}

}  // namespace

bool is_game_file(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const auto* shelf = std::ranges::find(shelves, path.substr(0, path.size() - name.size()), &Shelf::folder);
  const std::string extension = rules::lower_case(fs::path{name}.extension().string());
  return shelf != shelves.end() && rules::is_plain_name(name) &&
         std::ranges::count(world::words_of(shelf->extensions), extension) > 0;
}

bool is_asset(std::string_view path) {
  return path.starts_with("art/") || path.starts_with("sounds/");
}

std::vector<std::string> game_files_in(const fs::path& folder) {
  std::vector<std::string> paths;
  std::uintmax_t bytes = 0;
  for (const Shelf& shelf : shelves) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder / shelf.folder, error}) {
      const std::string path = std::string{shelf.folder} + entry.path().filename().string();
      if (std::error_code gone; is_game_file(path) && entry.is_regular_file(gone)) {
        bytes += entry.file_size();
        paths.push_back(path);
      }
    }
    if (error && shelf.folder.empty()) {
      throw std::runtime_error{folder.string() + ": " + error.message()};
    }
  }
  if (paths.size() > most_game_files || bytes > largest_game_folder) {
    throw std::runtime_error{folder.string() + ": a game can have 500 files, of 16 MB in all"};
  }
  std::ranges::sort(paths);
  return paths;
}

Draft read_draft(const fs::path& folder) {
  Draft draft;
  for (const std::string& path : game_files_in(folder)) {
    if (is_asset(path)) {
      draft.assets.insert(path);
    } else {
      draft.files[path] = store::read_file(folder / path);
    }
  }
  return draft;
}

rules::Verdict check_draft(const Draft& draft, const rules::Builtins& builtins) {
  rules::Verdict verdict = rules::check_definition(draft.files, builtins, &draft.assets);
  for (const auto& [path, text] : draft.files) {
    try {
      if (path.starts_with("texts/")) {
        check_texts(path, text);
      }
    } catch (const rules::Fault& fault) {
      verdict.definition = nullptr;
      verdict.problems.push_back(fault.problem());
    }
  }
  return verdict;
}

}  // namespace feltwork::table
