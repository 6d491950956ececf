#include "rules/sources.h"

#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/hex.hpp>

namespace feltwork::rules {

bool is_plain_name(std::string_view name) {
  constexpr std::size_t longest = 80;
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
  return !name.empty() && name.size() <= longest && !name.starts_with('.') &&
         name.find_first_not_of(allowed) == std::string_view::npos;
}

std::string edition_of(const Files& files) {
  constexpr std::size_t bytes_kept = 12;
  std::string whole;
  for (const auto& [path, text] : files) {
    whole.append(path).append(1, '\0').append(text).append(1, '\0');
  }
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(whole.data()), whole.size(), digest.data());
  std::string edition;
  boost::algorithm::hex_lower(digest.begin(), digest.begin() + bytes_kept, std::back_inserter(edition));
  return edition;
}

}  // namespace feltwork::rules
