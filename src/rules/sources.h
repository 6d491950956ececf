// The files that a game's rules are written in. A journal keeps them all.
#pragma once

#include <map>
#include <string>

namespace feltwork::rules {

using Files = std::map<std::string, std::string, std::less<>>;  // texts, by their paths in the game's folder

constexpr std::string_view main_file = "game.xml";
constexpr std::size_t largest_rules = 1 << 20;  // bytes, of game.xml and all that it includes

// Letters, digits, '-', '_' and '.', but no '.' first: safe in a path and in a URL.
bool is_plain_name(std::string_view name);

// A short name for these very files.
std::string edition_of(const Files& files);

}  // namespace feltwork::rules
