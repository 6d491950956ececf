// The games and files that come with the program.
#pragma once

#include <filesystem>

#include "table/catalog.h"

namespace feltwork::cli {

// share/feltwork, beside the folder that holds the program.
std::filesystem::path share_folder();

// Every built-in step, and the games in this folder.
table::Catalog bundled_catalog(const std::filesystem::path& games = share_folder() / "games");

// The folder of the game that a command names: by a bundled game's id, by its folder, or by its game.xml.
std::filesystem::path game_folder(const table::Catalog& catalog, const std::string& name);

}  // namespace feltwork::cli
