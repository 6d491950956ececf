#include "pilotta/declarations.h"

#include <gtest/gtest.h>

namespace feltwork::pilotta {
namespace {

int worth(const char* hand, bool shared = false) {
  return points(find_declarations(cards::cards_from(hand), shared));
}

ByTeam duel(const char* first, const char* second) {
  return compare({find_declarations(cards::cards_from(first), false),
                  find_declarations(cards::cards_from(second), false)},
                 cards::Suit::hearts);
}

TEST(Declarations, HaveTheirValues) {
  EXPECT_EQ(worth("JS JH JC JD"), 200);
  EXPECT_EQ(worth("9S 9H 9C 9D AS AH AC AD"), 250);
  EXPECT_EQ(worth("8S 8H 8C 8D 7S 7H 7C 7D"), 0);
  EXPECT_EQ(worth("7S 8S 9S JS QS KS AS"), 70);
  EXPECT_EQ(worth("7S 8S 9S 10S JS QS KS AS"), 100);
  EXPECT_EQ(worth("KS AS 7H 8H 10H JH"), 0) << "a run does not cross suits or gaps";
}

TEST(Declarations, ShareACardOnlyByHouseRule) {
  EXPECT_EQ(worth("QS QH QC QD 10S JS KS"), 100);
  EXPECT_EQ(worth("QS QH QC QD 10S JS KS", true), 150);
  EXPECT_EQ(worth("QS QH QC QD 9S 10S JS KS"), 120) << "the four, and what is left of the run";
  EXPECT_EQ(find_declarations(cards::cards_from("QS QH QC QD 10S JS KS AS"), false),
            Declarations{cards::cards_from("10S JS QS KS AS")});
}

TEST(Declarations, CompareByValueLengthTopCardAndTrumps) {
  EXPECT_EQ(duel("7S 8S 9S 10S", "QC KC AC QD KD AD"), (ByTeam{50, 0}));
  EXPECT_EQ(duel("AS AH AC AD", "7S 8S 9S 10S JS"), (ByTeam{0, 100}));
  EXPECT_EQ(duel("8S 9S 10S 7D 8D 9D", "7H 8H 9H"), (ByTeam{40, 0}));
  EXPECT_EQ(duel("KS KH KC KD", "10S 10H 10C 10D"), (ByTeam{0, 100}));
  EXPECT_EQ(duel("7S 8S 9S", "7H 8H 9H"), (ByTeam{0, 20}));
  EXPECT_EQ(duel("JS QS KS 7D 8D 9D", "JC QC KC"), (ByTeam{0, 0}));
}

}  // namespace
}  // namespace feltwork::pilotta
