#include "table/secrets.h"

#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>
#include <boost/algorithm/hex.hpp>
#include <stdexcept>

#include "rules/generator.h"

namespace feltwork::table {

std::string new_secret() {
  std::array<unsigned char, 24> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error{"the operating system gives no random numbers"};
  }
  std::string text;
  boost::algorithm::hex_lower(bytes, std::back_inserter(text));
  return text;
}

std::string new_code() {
  constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVWXZ";
  constexpr std::size_t length = 6;
  rules::Generator generator{new_secret()};
  std::string code;
  while (code.size() < length) {
    code += letters[generator.below(letters.size())];
  }
  return code;
}

std::string fingerprint(std::string_view token) {
  std::string text;
  if (!token.empty()) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), digest.data());
    boost::algorithm::hex_lower(digest.begin(), digest.begin() + digest.size() / 2, std::back_inserter(text));
  }
  return text;
}

}  // namespace feltwork::table
