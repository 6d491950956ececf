// The web client's files, and the games' texts.
#pragma once

#include <filesystem>

#include "net/http.h"

namespace feltwork::net {

// Whether a file is the client's own, or comes with a game.
enum class Trust { ours, none };

// The file at this relative path in the folder, or nothing. A client that takes gzip gets the sibling
// that ends in .gz, or a JSON file packed on the spot. No path leads out of the folder.
std::optional<Response> file_response(const std::filesystem::path& folder, std::string_view path,
                                      const Request& request, Trust trust);

}  // namespace feltwork::net
