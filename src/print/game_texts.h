// A game's own words, for what is printed.
#pragma once

#include <filesystem>

#include "world/json.h"

namespace feltwork::print {

// A language's texts over the English ones. "pt-BR" falls back on "pt".
json::object texts_of(const std::filesystem::path& folder, const std::string& language);

std::string text_or(const json::object& texts, const std::string& key, const std::string& otherwise);

// As the client says a name that has no text.
std::string readable(std::string name);

}  // namespace feltwork::print
