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

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.parent_path() / ("." + file.filename().string() + ".new");
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  if (!error && !(std::ofstream{draft, std::ios::binary} << bytes << std::flush)) {
    error = {errno, std::generic_category()};
  }
  if (!error) {
    std::filesystem::rename(draft, file, error);
  }
  if (error) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::runtime_error{file.string() + ": " + error.message()};
  }
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

}  // namespace feltwork::store
