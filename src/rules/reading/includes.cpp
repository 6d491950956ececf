// A game's files, joined into one element.
#include <algorithm>

#include "rules/reading/reading.h"

namespace feltwork::rules::reading {
namespace {

constexpr std::size_t most_files = 100;

class Joiner {
 public:
  Joiner(Reading& reading, const Files& files) : reading_{reading}, files_{files} {}

  std::vector<Element> read(const std::string& path, const Place& wanted_at) {
    Files& kept = reading_.game.files;
    const auto file = files_.find(path);
    if (file == files_.end() || !is_plain_name(path) || !path.ends_with(".xml")) {
      const auto paths = names_of(files_, &Files::value_type::first);
      throw Fault{wanted_at, "the game's folder has no " + in_quotes(path),
                  suggestion(path, paths, "A game's rules are in game.xml and in .xml files beside it.")};
    }
    if (kept.contains(path)) {
      throw Fault{wanted_at, in_quotes(path) + " is included twice"};
    }
    const world::Name name = world::Name::bounded(path);
    bytes_ += file->second.size();
    if (bytes_ > largest_rules || kept.size() == most_files) {
      throw Fault{{name}, "a game's rules can take 1 MB, in up to " + std::to_string(most_files) + " files"};
    }
    return read_markup(kept[path] = clean_text(file->second, name), name);
  }

  void add(std::vector<Element> elements, std::vector<Element>& joined) {
    for (Element& element : elements) {
      if (element.name == "rules" && element.settings.empty()) {
        add(std::move(element.children), joined);
      } else if (element.name == "include") {
        check_tags(element, "game", reading_.builtins.tags, reading_.findings);
        const Setting& file = element.required("file");
        std::vector<Element> included = read(file.value, file.value_place);
        if (included.empty()) {
          reading_.findings.warn(file.value_place, in_quotes(file.value) + " is empty");
        }
        add(std::move(included), joined);
      } else {
        joined.push_back(std::move(element));
      }
    }
  }

 private:
  Reading& reading_;
  const Files& files_;
  std::size_t bytes_ = 0;
};

}  // namespace

Element read_files(Reading& reading, const Files& files) {
  const Place start{world::Name{main_file}};
  Joiner joiner{reading, files};
  std::vector<Element> roots = joiner.read(std::string{main_file}, start);
  if (roots.empty() || roots[0].name != "game") {
    throw Fault{roots.empty() ? start : roots[0].place,
                roots.empty() ? "this file is empty" : "game.xml starts with <" + roots[0].name + ">",
                R"(Put everything in <game id="..." name="..." seats="2 4"> and </game>.)"};
  }
  if (roots.size() > 1) {
    throw Fault{roots[1].place, "this stands after the end of <game>", "Move it above </game>."};
  }
  Element game = std::move(roots[0]);
  joiner.add(std::exchange(game.children, {}), game.children);
  return game;
}

}  // namespace feltwork::rules::reading
