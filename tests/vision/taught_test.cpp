// Teaching a deck, reading it, and `feltwork teach`.
#include <gmock/gmock.h>
#include <hwy/highway.h>

#include <numbers>

#include "tests/support/programs.h"
#include "tests/vision/taught_scene.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::tests;
using namespace feltwork::vision;
using State = Lesson::State;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

int face(std::string_view name) {
  return *face_named(name);
}

Art art(std::string_view name) {
  return invented_card(face(name));
}

TaughtDeck deck_of(const std::vector<std::string>& names) {
  TaughtDeck deck;
  for (const std::string& name : names) {
    deck.learn(face(name), std::get<LoneCard>(lone_card(shown_alone(art(name), face(name)).view())).picture);
  }
  return deck;
}

std::vector<std::string> names_read(const std::vector<SeenCard>& cards) {
  std::vector<std::string> names;
  for (const SeenCard& card : cards) {
    if (card.is_read()) {
      names.push_back(face_name(card.face()));
    }
  }
  std::ranges::sort(names);
  return names;
}

ColourImage photo_of(const Art& card, unsigned seed, double card_px = 80) {
  CardTable table({.width = 200, .height = 200, .card_px = card_px}, seed);
  table.lay(card, {}, seed);
  return table.photo();
}

NotLone reason_for(const ColourImage& photo) {
  return std::get<NotLone>(lone_card(photo.view()));
}

ColourImage two_cards() {
  CardTable table({.width = 240, .height = 160, .card_px = 70}, 3);
  table.lay(art("4S"), {-0.7, 0}, 0);
  table.lay(art("4H"), {0.7, 0}, 0.1);
  return table.photo();
}

TEST(TaughtDeck, ReadsTheTopCardOfEveryTrickAndMostOfThoseBeneath) {
  constexpr int tricks = 12;
  std::vector<std::string> pack{"AS", "2S", "3S", "6S", "7S", "KS", "6H", "7H", "QH", "4C", "5C", "JD"};
  TaughtDeck deck = deck_of(pack);
  std::size_t read = 0;
  for (int trick = 0; trick < tricks; ++trick) {
    CardTable table({.width = 320, .height = 280, .card_px = 64.0 + 2 * trick, .tilt_radians = 0.05 * trick},
                    trick);
    std::ranges::rotate(pack, pack.begin() + 5);
    const std::vector<std::string> played{pack[0], pack[4], pack[7]};
    for (const std::string& name : played) {
      table.play(art(name), 4);
    }
    const std::vector<std::string> names = names_read(deck.read(table.photo().view()));
    EXPECT_THAT(names, AllOf(testing::Contains(played.back()), testing::IsSubsetOf(played))) << trick;
    read += names.size();
  }
  EXPECT_GT(read, 2 * tricks + 2);  // some hide the one pip that would tell them from a twin
}

TEST(TaughtDeck, GivesACardsOwnCornersAndSteadyAnchors) {
  TaughtDeck deck = deck_of({"KS", "QH"});
  CardTable table({.width = 240, .height = 240, .tilt_radians = 0.5}, 5);
  const Quad corners = table.lay(art("KS"), {}, 2.8);
  const std::vector<SeenCard> first = deck.read(table.photo().view());
  const std::vector<SeenCard> second = deck.read(table.photo().view());
  ASSERT_THAT(names_read(first), ElementsAre("KS"));
  ASSERT_THAT(names_read(second), ElementsAre("KS"));
  EXPECT_LT(mean_distance(first[0].corners, corners), 1.5);
  ASSERT_EQ(first[0].anchors.size(), 4);
  for (int anchor = 0; anchor < 4; ++anchor) {
    EXPECT_LT(length(first[0].anchors[anchor] - second[0].anchors.at(anchor)), 0.5);
  }
}

TEST(TaughtDeck, ReadsWithEveryInstructionSet) {
  const ColourImage photo = photo_of(art("7H"), 2);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_THAT(names_read(deck_of({"6H", "7H"}).read(photo.view())), ElementsAre("7H"))
        << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(TaughtDeck, SharesTheChanceOfTwinsWhoseDifferenceIsCovered) {
  TaughtDeck deck = deck_of({"6S", "7S", "QH"});
  CardTable table({.width = 280, .height = 280}, 2);
  table.lay(art("7S"), {0, -0.3}, 0);
  table.lay(art("QH"), {0.1, 0.02}, std::numbers::pi / 2);
  const std::vector<SeenCard> cards = deck.read(table.photo().view());
  ASSERT_EQ(cards.size(), 2);
  EXPECT_EQ(cards[0].face(), face("QH"));
  EXPECT_GT(cards[1].chances[face("6S")], 0.15);
  EXPECT_GT(cards[1].chances[face("7S")], 0.15);
}

TEST(TaughtDeck, ReadsACardUnderAFingerOrAShadowOrOffTheFrame) {
  TaughtDeck deck = deck_of({"4C", "5C", "KS"});
  CardTable held({.width = 200, .height = 200}, 4);
  const Quad corners = held.lay(art("5C"), {}, 0.3);
  held.lay_finger(0.7 * corners[2] + 0.3 * corners[0], corners[2] + Point{30, 30}, 20);
  const std::vector<SeenCard> seen = deck.read(held.photo().view());
  ASSERT_EQ(seen.size(), 1);
  EXPECT_GT(seen[0].chances[face("5C")], 0.6);

  Art shaded = art("5C");
  for (GreyImage& colour : shaded) {
    cast_shadow(colour, {60, 70}, {1, 0.4}, 0.65);
  }
  EXPECT_THAT(names_read(deck.read(photo_of(shaded, 1).view())), ElementsAre("5C"));

  CardTable cut({.width = 200, .height = 200}, 6);
  cut.lay(art("KS"), {0, 0.9}, 0);
  EXPECT_THAT(names_read(deck.read(cut.photo().view())), ElementsAre("KS"));
}

TEST(TaughtDeck, ReadsNothingThatItWasNotTaught) {
  TaughtDeck deck = deck_of({"6H", "KS", "AS", "4C"});
  unsigned seed = 0;
  for (const Art& stranger : {invented_back(), art("7H"), art("QS"), art("AD"), art("4S")}) {
    EXPECT_THAT(names_read(deck.read(photo_of(stranger, ++seed).view())), IsEmpty()) << seed;
  }
  deck.forget(face("KS"));
  EXPECT_THAT(deck.read(photo_of(art("KS"), 1).view()), IsEmpty());
}

TEST(TaughtDeck, FindsNothingInNoiseOfAnySize) {
  TaughtDeck deck = deck_of({"AS", "KS"});
  Generator generator(1);
  for (const auto& [width, height] : {std::pair{0, 0}, {1, 1}, {31, 200}, {32, 32}, {33, 1100}, {257, 131}}) {
    ColourImage frame;
    frame.resize(width, height);
    std::ranges::generate(frame.pixels, std::ref(generator));
    EXPECT_THAT(deck.read(frame.view()), IsEmpty());
    EXPECT_EQ(reason_for(frame), NotLone::no_card);
  }
}

TEST(LoneCard, SaysWhyAPhotoCannotBeTaught) {
  Art blank = art("AS");
  blank.fill(plain_image(blank[0].width, blank[0].height, 245));
  EXPECT_EQ(reason_for(photo_of(blank, 1)), NotLone::blank);
  EXPECT_EQ(reason_for(photo_of(art("AS"), 1, 40)), NotLone::too_small);
  EXPECT_EQ(reason_for(photo_of(art("AS"), 1, 170)), NotLone::no_card);
  EXPECT_EQ(reason_for(two_cards()), NotLone::several_cards);
}

TEST(SavedDeck, LoadsAsItWasAndFitsItsLimitWhenWhole) {
  TaughtDeck deck = deck_of({"7S", "QH"});
  std::optional<TaughtDeck> loaded = TaughtDeck::load(deck.save());
  ASSERT_TRUE(loaded);
  EXPECT_EQ(loaded->save(), deck.save());
  EXPECT_THAT(names_read(loaded->read(photo_of(art("7S"), 2).view())), ElementsAre("7S"));
  for (int other = 0; other < card_faces; ++other) {
    deck.learn(other, *loaded->picture_of(face("QH")));
  }
  EXPECT_LE(deck.save().size(), 512'000);
  EXPECT_EQ(TaughtDeck::load(deck.save())->size(), card_faces);
  EXPECT_EQ(TaughtDeck::load(TaughtDeck().save())->size(), 0);
}

// Changes one byte, and mends the checksum that docs/teaching.md describes.
std::vector<std::uint8_t> rewritten(std::vector<std::uint8_t> bytes, std::size_t place, int value) {
  bytes[place] = value;
  bytes.resize(bytes.size() - 4);
  std::uint32_t hash = 0x811c9dc5;
  for (const std::uint8_t byte : bytes) {
    hash = (hash ^ byte) * 0x01000193;
  }
  for (int shift = 0; shift < 32; shift += 8) {
    bytes.push_back(hash >> shift);
  }
  return bytes;
}

TEST(SavedDeck, IsRefusedWhenDamagedOrImpossible) {
  constexpr std::size_t version_at = 6;
  constexpr std::size_t face_at = 7;
  constexpr std::size_t aspect_at = 8;
  const std::vector<std::uint8_t> bytes = deck_of({"7S", "QH"}).save();
  for (const std::size_t size : {std::size_t{0}, face_at, bytes.size() / 2, bytes.size() - 1}) {
    EXPECT_FALSE(TaughtDeck::load(std::span(bytes).first(size))) << size;
  }
  std::vector<std::uint8_t> flipped = bytes;
  flipped[bytes.size() / 2] ^= 1;
  EXPECT_FALSE(TaughtDeck::load(flipped));
  EXPECT_TRUE(TaughtDeck::load(rewritten(bytes, face_at, face("AD"))));
  EXPECT_FALSE(TaughtDeck::load(rewritten(bytes, face_at, card_faces)));
  EXPECT_FALSE(TaughtDeck::load(rewritten(bytes, face_at, face("QH"))));
  EXPECT_FALSE(TaughtDeck::load(rewritten(bytes, version_at, 2)));
  EXPECT_FALSE(TaughtDeck::load(rewritten(bytes, aspect_at, 0)));
}

class Teaching : public testing::Test {
 protected:
  // The states after frames that come 0.3 s apart.
  std::vector<State> show(const ColourImage& photo, int frames) {
    std::vector<State> states(frames);
    std::ranges::generate(states, [&] { return lesson.watch(deck, photo.view(), time_s += 0.3); });
    return states;
  }

  TaughtDeck deck;
  Lesson lesson;
  double time_s = 0;
};

TEST_F(Teaching, TakesEachCardOnceItLiesStill) {
  const ColourImage six = photo_of(art("6S"), 1);
  EXPECT_THAT(show(six, 1), ElementsAre(State::idle));
  lesson.ask(face("6S"));
  EXPECT_THAT(show(photo_of(art("6S"), 1, 170), 1), ElementsAre(State::waiting));
  EXPECT_THAT(show(two_cards(), 1), ElementsAre(State::several_cards));
  EXPECT_THAT(show(photo_of(art("6S"), 2), 2), ElementsAre(State::hold_still, State::hold_still));
  EXPECT_THAT(show(six, 4), ElementsAre(State::hold_still, State::hold_still, State::taken, State::taken));
  lesson.ask(face("7S"));
  EXPECT_THAT(show(six, 3), testing::Each(State::take_away));
  EXPECT_EQ(show(photo_of(art("7S"), 3), 3).back(), State::taken);
  EXPECT_THAT(names_read(deck.read(photo_of(art("7S"), 4).view())), ElementsAre("7S"));
}

TEST_F(Teaching, NamesACardThatWasTaughtBeforeUnlessThePlayerInsists) {
  deck = deck_of({"6S", "QH"});
  lesson.ask(face("KH"));
  EXPECT_EQ(lesson.insist(deck), State::waiting);
  EXPECT_EQ(show(photo_of(art("QH"), 3, 100), 3).back(), State::same_as);
  EXPECT_EQ(lesson.twin(), face("QH"));
  EXPECT_EQ(deck.size(), 2);
  EXPECT_EQ(lesson.insist(deck), State::taken);
  EXPECT_NE(deck.picture_of(face("KH")), nullptr);
}

// A card of 60 by 90 pixels, with one index.
SeenCard seen(Point at, const std::vector<std::pair<const char*, float>>& chances) {
  SeenCard card{.corners = Box{at, at + Point{60, 90}}.corners(), .anchors = {at + Point{8, 10}}};
  for (const auto& [name, chance] : chances) {
    card.chances[face(name)] = chance;
  }
  return card;
}

TEST(MergedCards, HoldEachPhysicalCardOnce) {
  const auto merged = [](const SeenCard& taught, const SeenCard& by_index) {
    return names_read(merge_cards({taught}, {by_index}));
  };
  const SeenCard sure = seen({}, {{"7D", 0.8F}});
  const SeenCard twins = seen({}, {{"6D", 0.5F}, {"7D", 0.5F}});
  EXPECT_THAT(merged(sure, seen({4, 3}, {{"7C", 0.99F}})), ElementsAre("7D"));
  EXPECT_THAT(merged(sure, seen({30, 40}, {{"AC", 0.99F}})), ElementsAre("7D"));
  EXPECT_THAT(merged(sure, seen({-25, 0}, {{"AC", 0.99F}})), ElementsAre("7D", "AC"));
  EXPECT_THAT(merged(twins, seen({4, 3}, {{"7D", 0.9F}})), ElementsAre("7D"));
  EXPECT_THAT(merged(twins, seen({4, 3}, {{"2C", 0.9F}})), IsEmpty());
  EXPECT_EQ(merge_cards({seen({}, {{"7D", 0.2F}})}, {seen({4, 3}, {{"8D", 0.9F}})}).size(), 1);
  EXPECT_THAT(merged(seen({}, {{"7D", 0.2F}}), seen({4, 3}, {{"8D", 0.9F}})), ElementsAre("8D"));
}

std::string as_ppm(const ColourImage& image) {
  std::string bytes = "P6\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n";
  for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += colour_bytes) {
    bytes.append(pixel, pixel + 3);
  }
  return bytes;
}

TEST(TeachCommand, WritesADeckOrNamesThePhotoAtFault) {
  const ScratchFolder folder;
  folder.write("10h.ppm", as_ppm(shown_alone(art("10H"), 1)));
  folder.write("KS.ppm", as_ppm(shown_alone(art("KS"), 2)));
  folder.write("QS.ppm", folder.read("KS.ppm"));
  folder.write("4S.ppm", as_ppm(two_cards()));
  const auto errors_of = [&](const std::string& photo) {
    const Outcome outcome = folder.run({FELTWORK_PROGRAM, "teach", "-o", "deck", "KS.ppm", photo});
    return outcome.status == 1 ? outcome.errors : "";
  };
  EXPECT_THAT(errors_of("king.ppm"), HasSubstr("king.ppm: name it after its card"));
  EXPECT_THAT(errors_of("ks.png"), HasSubstr("ks.png: KS.ppm is named after the same card"));
  EXPECT_THAT(errors_of("4S.ppm"), HasSubstr("4S.ppm: it shows more than one card"));
  EXPECT_THAT(errors_of("QS.ppm"), HasSubstr("KS.ppm: it looks the same as QS.ppm"));
  EXPECT_FALSE(std::filesystem::exists(folder / "deck"));

  EXPECT_EQ(folder.output_of({FELTWORK_PROGRAM, "teach", "-o", "deck", "10h.ppm", "KS.ppm"}),
            "deck: 2 cards\n");
  const std::string bytes = folder.read("deck");
  std::optional<TaughtDeck> deck = TaughtDeck::load(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
  ASSERT_TRUE(deck);
  EXPECT_THAT(names_read(deck->read(photo_of(art("10H"), 5).view())), ElementsAre("10H"));
}

}  // namespace
