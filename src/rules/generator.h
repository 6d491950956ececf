// The source of chance: ChaCha20's key stream, so that no deal can be worked out from earlier ones.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace feltwork::rules {

class Generator {
 public:
  // The key is the SHA-256 of the seed. A position counts the 32-bit words already drawn.
  explicit Generator(std::string_view seed, std::uint64_t position = 0) : seed_{seed}, position_{position} {}

  // One of 0 to bound - 1, each as likely as any other.
  std::uint32_t below(std::size_t bound);

  // Fisher and Yates' shuffle. std::shuffle would give other deals under another standard library.
  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  std::uint64_t position() const { return position_; }

 private:
  static constexpr std::size_t buffer_words = 128;

  std::uint32_t next();
  void refill();

  std::string seed_;
  std::array<unsigned char, 32> key_{};  // made on the first draw, since most moves make none
  std::array<unsigned char, 4 * buffer_words> buffer_{};
  std::uint64_t position_;
  bool filled_ = false;
};

}  // namespace feltwork::rules
