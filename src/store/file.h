// Reading a file whole, as people save it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace feltwork::store {

// Throws an error that names the file and the cause.
std::string read_file(const std::filesystem::path& file);

// The text without the byte-order mark with which some editors start it.
std::string_view without_byte_order_mark(std::string_view text);

// Replaces the file whole or not at all, and makes its folder. Throws an error that names the file and the
// cause.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace feltwork::store
