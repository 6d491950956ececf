// Which indices make one card, from indices that are placed exactly.
#include "vision/cards/joining.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace {

using namespace feltwork::vision;

// In index heights.
constexpr Point half_card{1.7, 2.5};
constexpr Point margins{0.3, 0.7};

struct Card {
  std::string face;
  Point middle;
  double radians = 0;
  double index_px = 30;

  Homography placing() const {
    return affine({}, middle, index_px * turn_towards({std::cos(radians), std::sin(radians)}));
  }
  Quad corners() const { return mapped(placing(), Box{-1 * half_card, half_card}.corners()); }

  // From the top left, clockwise.
  Index index(int corner, double guessed_size = 1) const {
    const Point at = Box{margins - half_card, half_card - margins}.corners()[corner];
    const Point middle_px = placing()(at);
    Index index{.place = {middle_px, placing()(at + Point{0, corner < 2 ? -1.0 : 1.0}) - middle_px},
                .odds = 6,
                .right_odds = corner % 2 == 1 ? 4.F : -4.F,
                .margins = margins,
                .card_height = 2 * half_card.y * guessed_size};
    index.rank_odds[*face_named(face) % card_ranks] = 10;
    index.suit_odds[*face_named(face) / card_ranks] = 10;
    return index;
  }
};

std::vector<std::string> faces_of(const std::vector<Index>& indices) {
  std::vector<std::string> faces;
  std::ranges::transform(join_indices(indices), std::back_inserter(faces),
                         [](const SeenCard& card) { return face_name(card.face()); });
  return faces;
}

RC_GTEST_PROP(Joining, AnyOfACardsIndicesMakeOneCardWhereItLies, (unsigned seed)) {
  std::mt19937 generator(seed);
  std::uniform_real_distribution<double> share;
  const Card card{face_name(generator() % card_faces),
                  {900 * share(generator), 500},
                  7 * share(generator),
                  12 + 80 * share(generator)};
  std::vector<Index> indices;
  for (unsigned corner = 0, shown = 1 + generator() % 15; corner < 4; ++corner) {
    if ((shown >> corner) % 2 == 1) {
      indices.push_back(card.index(corner, 0.9 + 0.2 * share(generator)));
    }
  }
  std::ranges::shuffle(indices, generator);
  const std::vector<SeenCard> seen = join_indices(indices);
  RC_ASSERT(seen.size() == 1U && face_name(seen[0].face()) == card.face && seen[0].is_read());
  RC_ASSERT(seen[0].anchors.size() == indices.size());
  const int flip = length(seen[0].corners[0] - card.corners()[0]) > 3 * card.index_px ? 2 : 0;
  for (int corner = 0; corner < 4; ++corner) {
    const double error = length(seen[0].corners[corner] - card.corners()[(corner + flip) % 4]);
    RC_ASSERT(error < (indices.size() > 2 ? 0.05 : 0.65) * card.index_px);
  }
}

TEST(Joining, TwinsOfADoubleDeckStayTwoEvenWhenTheyTouch) {
  const Card left{"QS", {200, 200}};
  for (const Point apart : {Point{105, 0}, {0, 152}, {25, 0}, {20, 30}}) {
    const Card right{"QS", left.middle + apart};
    EXPECT_THAT(faces_of({left.index(0), left.index(2), right.index(0), right.index(2)}),
                testing::ElementsAre("QS", "QS"));
    EXPECT_THAT(faces_of({left.index(0), right.index(0), right.index(2)}), testing::ElementsAre("QS", "QS"));
  }
}

TEST(Joining, TheCornersOfTwoCardsInOnePileAreNotJoined) {
  EXPECT_THAT(faces_of({Card{"7H", {200, 200}}.index(0), Card{"7D", {205, 205}}.index(2)}),
              testing::UnorderedElementsAre("7H", "7D"));
}

TEST(Joining, TwoEmblemsThatAreEachATossUpDoNotMakeACard) {
  const Card joker{"8C", {200, 200}};
  std::vector emblems{joker.index(0), joker.index(2)};
  emblems[0].odds = emblems[1].odds = 0.5;
  EXPECT_FALSE(join_indices(emblems).at(0).is_read());
}

TEST(Joining, AClearIndexSettlesADoubtfulOneOfTheSameCard) {
  const Card card{"8C", {200, 200}};
  Index doubtful = card.index(2);
  doubtful.suit_odds[*face_named("8S") / card_ranks] = 11;
  ASSERT_THAT(faces_of({doubtful}), testing::ElementsAre("8S"));
  EXPECT_THAT(faces_of({card.index(0), doubtful}), testing::ElementsAre("8C"));
}

}  // namespace
