#include "print/game_miniatures.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "arena/props.h"
#include "print/game_texts.h"
#include "rules/game.h"
#include "rules/setup.h"
#include "rules/sources.h"
#include "store/file.h"

namespace feltwork::print {
namespace {

namespace fs = std::filesystem;

constexpr double largest_board_mm = 1000;
constexpr std::size_t most_boards = 8;
constexpr std::size_t most_variants = 32;

// As the screens have them.
constexpr std::array seat_colours{0xf2a65a, 0x8fc7f2, 0xe79ac4, 0xb5dd8a,
                                  0xf3e07a, 0xb9a6f0, 0x7fdccb, 0xf28b82};
constexpr int nobodys_colour = 0xf1e9d4;

// Of the ways to write a colour in CSS, only #rrggbb is understood.
int colour_of(const world::Node& piece) {
  constexpr int hexadecimal = 16;
  const std::string written = piece.written("colour"_n);
  const char* const end = written.data() + written.size();
  if (int colour = 0; written.size() == std::string_view{"#rrggbb"}.size() && written.starts_with('#') &&
                      std::from_chars(written.data() + 1, end, colour, hexadecimal).ptr == end) {
    return colour;
  }
  return piece.has("seat"_n) ? seat_colours[piece.count("seat"_n) % seat_colours.size()] : nobodys_colour;
}

// Code can set `art` to anything, so only a plain name is read.
std::string take_picture(Miniatures& set, const fs::path& folder, const world::Node& node) {
  const std::string name = node.written("art"_n);
  if (!rules::is_plain_name(name)) {
    return {};
  }
  std::string path = "art/" + name;
  if (!set.pictures.contains(path)) {
    set.pictures[path] = store::read_file(folder / path);
  }
  return path;
}

void add_tokens(Miniatures& set, const fs::path& folder, const json::object& texts, const world::Tree& game,
                world::NodeId id) {
  const world::Node& node = game[id];
  if (node.kind == "piece"_n && node.has("marker"_n)) {
    const std::string name{node.name.text()};
    const std::string title = text_or(texts, "value.name." + name, readable(name));
    const int marker = node.count("marker"_n);
    if (marker < arena::first_model_marker || marker > arena::last_model_marker) {
      throw std::invalid_argument{"The marker of " + title + " must be from " +
                                  std::to_string(arena::first_model_marker) + " to " +
                                  std::to_string(arena::last_model_marker)};
    }
    set.tokens.push_back({marker, title, take_picture(set, folder, node), colour_of(node)});
  }
  for (const world::NodeId child : node.children) {
    add_tokens(set, folder, texts, game, child);
  }
}

void add_boards(Miniatures& set, const fs::path& folder, const rules::Definition& rules,
                const json::object& options) {
  world::Tree laid = rules::set_up(rules, rules.max_seats);
  rules::choose_options(laid, rules, options);
  rules::Game game{rules::SharedDefinition{rules::SharedDefinition{}, &rules}, std::move(laid)};
  rules::Generator chance{"print"};
  game.start({nullptr, &chance});
  for (const world::NodeId id : game.tree()[world::root].children) {
    const world::Node& node = game.tree()[id];
    if (node.kind != "board"_n) {
      continue;
    }
    PrintedBoard board{{std::max(node.count("width"_n), 1) * 1.0, std::max(node.count("height"_n), 1) * 1.0},
                       node.count("columns"_n),
                       node.count("rows"_n),
                       take_picture(set, folder, node)};
    for (const world::NodeId square : node.children) {
      board.squares.push_back(take_picture(set, folder, game.tree()[square]));
    }
    const auto looks_the_same = [&](const PrintedBoard& other) {
      return other.art == board.art && other.squares == board.squares;
    };
    if (std::max(board.size.width_mm, board.size.height_mm) <= largest_board_mm &&
        set.boards.size() < most_boards && std::ranges::none_of(set.boards, looks_the_same)) {
      set.boards.push_back(std::move(board));
    }
  }
}

}  // namespace

Miniatures game_miniatures(const rules::Definition& game, const fs::path& folder, const json::object& texts) {
  Miniatures set;
  add_tokens(set, folder, texts, rules::set_up(game, game.max_seats), world::root);
  if (set.tokens.empty()) {
    return set;
  }
  add_boards(set, folder, game, {});
  std::size_t tried = 0;
  for (const rules::Option& option : game.options) {
    for (const auto choice : option.choices) {
      if (choice != option.standard && ++tried <= most_variants) {
        add_boards(set, folder, game, {{option.name.text(), choice}});
      }
    }
  }
  return set;
}

}  // namespace feltwork::print
