#include "store/file.h"

#include <fstream>

namespace feltwork::store {

std::string read_file(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::string bytes(error ? 0 : size, '\0');
  if (!error && !std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
    error = {errno, std::generic_category()};
  }
  if (error) {
    throw std::runtime_error{file.string() + ": " + error.message()};
  }
  return bytes;
}

}  // namespace feltwork::store
