// Reading a file whole.
#pragma once

#include <filesystem>
#include <string>

namespace feltwork::store {

// Throws an error that names the file and the cause.
std::string read_file(const std::filesystem::path& file);

}  // namespace feltwork::store
