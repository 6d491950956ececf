#include "rules/generator.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <boost/endian/conversion.hpp>
#include <memory>
#include <stdexcept>

namespace feltwork::rules {

std::uint32_t Generator::below(std::size_t bound) {
  constexpr std::uint64_t words = std::uint64_t{1} << 32;
  if (bound == 0 || bound > words) {
    throw std::invalid_argument{"there is nothing to draw from"};
  }
  const std::uint64_t unbiased = words - words % bound;
  std::uint32_t word = next();
  while (word >= unbiased) {
    word = next();
  }
  return static_cast<std::uint32_t>(word % bound);
}

std::uint32_t Generator::next() {
  if (!filled_ || position_ % buffer_words == 0) {
    refill();
  }
  return boost::endian::load_little_u32(&buffer_[4 * (position_++ % buffer_words)]);
}

void Generator::refill() {
  if (!filled_) {
    SHA256(reinterpret_cast<const unsigned char*>(seed_.data()), seed_.size(), key_.data());
  }

  // OpenSSL's initial value starts with the little-endian count of 16-word blocks.
  constexpr std::uint64_t block_words = 16;
  std::array<unsigned char, 16> start{};
  boost::endian::store_little_u64(start.data(), position_ / buffer_words * (buffer_words / block_words));

  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher{EVP_CIPHER_CTX_new(),
                                                                               EVP_CIPHER_CTX_free};
  buffer_.fill(0);
  int written = 0;
  if (!cipher || EVP_EncryptInit_ex(cipher.get(), EVP_chacha20(), nullptr, key_.data(), start.data()) != 1 ||
      EVP_EncryptUpdate(cipher.get(), buffer_.data(), &written, buffer_.data(), sizeof buffer_) != 1) {
    throw std::runtime_error{"OpenSSL cannot run ChaCha20"};
  }
  filled_ = true;
}

}  // namespace feltwork::rules
