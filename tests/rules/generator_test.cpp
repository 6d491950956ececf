#include "rules/generator.h"

#include <gtest/gtest.h>

#include <map>

namespace feltwork::rules {
namespace {

constexpr std::size_t whole_word = std::size_t{1} << 32;

// head -c 8 /dev/zero | openssl enc -chacha20 -K "$(printf seed | sha256sum | cut -c-64)" -iv 0 | od -t x4
TEST(Generator, IsChaCha20UnderTheHashOfItsSeed) {
  Generator generator{"seed"};
  EXPECT_EQ(generator.below(whole_word), 0x02d9f5e9U);
  EXPECT_EQ(generator.below(whole_word), 0xaa39bbaeU);
}

TEST(Generator, GoesOnFromAnyPosition) {
  Generator running{"seed"};
  for (int draw = 0; draw < 400; ++draw) {
    Generator resumed{"seed", running.position()};
    ASSERT_EQ(resumed.below(whole_word), running.below(whole_word)) << draw;
  }
}

TEST(Generator, ShufflesIntoEveryOrderEquallyOften) {
  constexpr int orders = 24;
  constexpr int each = 2000;
  Generator generator{"fair"};
  std::map<std::string, int> counts;
  for (int round = 0; round < orders * each; ++round) {
    std::string cards = "abcd";
    generator.shuffle(cards);
    ++counts[cards];
  }
  double chi_squared = 0;
  for (const auto& [order, count] : counts) {
    chi_squared += (count - each) * (count - each) / double{each};
  }
  EXPECT_EQ(counts.size(), orders);
  EXPECT_LT(chi_squared, 49.7);  // passed by chance once in a thousand, with 23 degrees of freedom
}

}  // namespace
}  // namespace feltwork::rules
