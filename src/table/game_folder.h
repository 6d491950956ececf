// A game's folder: which of its files belong to the game, and what is wrong with them.
#pragma once

#include <filesystem>

#include "rules/definition.h"

namespace feltwork::table {

constexpr std::size_t most_game_files = 500;
constexpr std::size_t largest_game_folder = 16 << 20;  // bytes

// Whether a game's folder can have a file at this path: rules, texts, art, sounds, or the studio's notes.
bool is_game_file(std::string_view path);

// Art or a sound.
bool is_asset(std::string_view path);

// The paths of those files in a folder, in order. Throws if there are too many or they are too large.
std::vector<std::string> game_files_in(const std::filesystem::path& folder);

// What it takes to check a game. Of art and sounds, only the paths count.
struct Draft {
  rules::Files files;
  rules::Assets assets;
};

Draft read_draft(const std::filesystem::path& folder);

// The rules and the texts.
rules::Verdict check_draft(const Draft& draft, const rules::Builtins& builtins);

}  // namespace feltwork::table
