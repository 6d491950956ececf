#include "table/game_folder.h"

#include <algorithm>

#include "store/file.h"
#include "table/game_texts.h"

namespace feltwork::table {

namespace fs = std::filesystem;

namespace {

struct Shelf {
  std::string_view folder;
  std::string_view extensions;
};

constexpr std::array shelves{Shelf{"", ".xml .json"}, Shelf{"texts/", ".json"},
                             Shelf{"art/", ".svg .png .jpg .jpeg .webp"}, Shelf{"sounds/", ".wav .ogg .mp3"}};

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
  check_texts(draft.files, verdict);
  return verdict;
}

}  // namespace feltwork::table
