// The card reader on stills of a deck that it was not trained on: as a library, a command and a WebAssembly
// module.
#include "vision/cards/card_reader.h"

#include <cairo.h>
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <boost/json.hpp>
#include <random>

#include "tests/real/deck_art.h"
#include "tests/support/programs.h"

// Fontconfig never frees its configuration.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig";
}

namespace {

using namespace feltwork::tests;
using namespace feltwork::vision;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAreArray;
namespace json = boost::json;

// Green cloth, in millimetres from its top left.
class Still {
 public:
  Still(int width, int height, double px_per_mm) {
    image_.resize(width, height);
    cairo_surface_t* surface = surface_of(image_.view());
    canvas_.reset(cairo_create(surface), cairo_destroy);
    cairo_surface_destroy(surface);
    cairo_set_source_rgb(canvas_.get(), 0.2, 0.4, 0.1);
    cairo_paint(canvas_.get());
    cairo_scale(canvas_.get(), px_per_mm, px_per_mm);
  }

  void lay(const std::string& face, Point middle, double radians) {
    static DeckArt deck("kennard");
    const ColourImage& art = deck.face(face);
    cairo_surface_t* surface = surface_of(art.view());
    cairo_save(canvas_.get());
    cairo_translate(canvas_.get(), middle.x, middle.y);
    cairo_rotate(canvas_.get(), radians);
    cairo_scale(canvas_.get(), 1 / DeckArt::px_per_mm, 1 / DeckArt::px_per_mm);
    cairo_set_source_surface(canvas_.get(), surface, -art.width / 2.0, -art.height / 2.0);
    cairo_paint(canvas_.get());
    cairo_restore(canvas_.get());
    cairo_surface_destroy(surface);
    faces.push_back(face);
  }

  void lay_note(Point corner, const std::vector<std::string>& lines) {
    cairo_set_source_rgb(canvas_.get(), 1, 1, 1);
    cairo_rectangle(canvas_.get(), corner.x, corner.y, 63, 88);
    cairo_fill(canvas_.get());
    cairo_set_source_rgb(canvas_.get(), 0, 0, 0);
    cairo_select_font_face(canvas_.get(), "Inter", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(canvas_.get(), 10);
    for (const std::string& line : lines) {
      cairo_move_to(canvas_.get(), corner.x + 3, corner.y += 11);
      cairo_show_text(canvas_.get(), line.c_str());
    }
  }

  ColourView view() const { return image_.view(); }
  std::string bytes() const { return {image_.pixels.begin(), image_.pixels.end()}; }

  void save(const ScratchFolder& folder, const std::string& name) const {
    folder.write("still.rgba", bytes());
    const std::string size = std::to_string(image_.width) + 'x' + std::to_string(image_.height);
    folder.output_of({"ffmpeg", "-v", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s", size, "-i",
                      "still.rgba", "-q", "3", name});
  }

  std::vector<std::string> faces;

 private:
  static cairo_surface_t* surface_of(ColourView view) {
    return cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(view.pixels), CAIRO_FORMAT_ARGB32,
                                               view.width, view.height, view.stride);
  }

  ColourImage image_;
  std::shared_ptr<cairo_t> canvas_;
};

Still trick(int width, int height) {
  Still still(width, height, height / 240.0);
  still.lay("6H", {120, 85}, 0.4);
  still.lay("9H", {175, 95}, 2.1);
  still.lay("QS", {185, 160}, 3.6);
  still.lay("10D", {110, 160}, 5.2);
  return still;
}

std::vector<std::string> faces_in(ColourView frame) {
  std::vector<std::string> faces;
  for (const SeenCard& card : CardReader().read(frame)) {
    if (card.is_read()) {
      faces.push_back(face_name(card.face()));
    }
  }
  return faces;
}

TEST(CardReader, ReadsAWholeDeckAtAnyRotationAndFindsEachCardsMiddle) {
  Still still(1500, 1050, 1.5);
  std::mt19937 generator(1);
  const auto place_of = [](int face) {
    return Point{std::fmod(face, 9) * 110 + 60, std::floor(face / 9.0) * 110 + 70};
  };
  for (int face = 0; face < card_faces; ++face) {
    still.lay(face_name(face), place_of(face), std::uniform_real_distribution(0.0, 6.3)(generator));
  }
  std::vector<std::string> faces;
  for (const SeenCard& card : CardReader().read(still.view())) {
    if (card.is_read()) {
      faces.push_back(face_name(card.face()));
      EXPECT_LT(length(centre(card.corners) - 1.5 * place_of(card.face())), 12) << faces.back();
    }
  }
  EXPECT_THAT(faces, UnorderedElementsAreArray(still.faces));
}

TEST(CardReader, ReadsAFanAndTwinsButNoText) {
  Still still(640, 480, 1.8);
  double radians = -0.6;
  for (const char* face : {"AS", "10C", "KH", "7D", "JC", "2S", "QD"}) {
    still.lay(face, Point{90, 130} + 50 * Point{std::sin(radians), -std::cos(radians)}, radians);
    radians += 0.17;
  }
  still.lay("9S", {230, 60}, 0);
  still.lay("9S", {296, 60}, 0);
  still.lay_note({20, 160}, {"J", "O", "K", "E", "R"});
  still.lay_note({120, 160}, {"10 A 7", "We 9 K", "They 61", "Q & A", "4 8 2"});
  still.lay_note({220, 160}, {"7"});
  EXPECT_THAT(faces_in(still.view()), UnorderedElementsAreArray(still.faces));
}

TEST(CardReader, ReadsATrickInASmallFrameAndALargePhotoWithEveryKindOfVector) {
  const Still large = trick(3001, 2251);
  EXPECT_THAT(faces_in(large.view()), UnorderedElementsAreArray(large.faces));
  const Still small = trick(371, 301);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_THAT(faces_in(small.view()), UnorderedElementsAreArray(small.faces)) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(CardReader, NoiseOfAnySizeAndStrideHoldsNoCard) {
  std::mt19937 generator(2);
  for (const auto& [width, height] :
       {std::pair{0, 0}, {1, 1}, {15, 300}, {16, 16}, {300, 17}, {33, 65}, {161, 120}}) {
    const int stride = width * colour_bytes + 3;
    std::vector<std::uint8_t> pixels(std::max(0, stride * height - 3));
    std::ranges::generate(pixels, std::ref(generator));
    EXPECT_THAT(faces_in({pixels.data(), width, height, stride}), IsEmpty()) << width;
  }
}

TEST(SeeCards, ReadsAJpegForProgramsAndForPeopleAndDrawsIt) {
  const ScratchFolder folder;
  const Still still = trick(480, 360);
  still.save(folder, "a.jpg");
  const json::value line =
      json::parse(folder.output_of({FELTWORK_PROGRAM, "see", "cards", "--json", "a.jpg"}));
  std::vector<std::string> faces;
  for (const json::value& card : line.at("cards").as_array()) {
    faces.emplace_back(card.at("card").as_string());
    EXPECT_GT(card.at("confidence").as_double(), 0.9);
    EXPECT_EQ(card.at("corners").as_array().size(), 4);
  }
  EXPECT_THAT(faces, UnorderedElementsAreArray(still.faces));
  EXPECT_THAT(folder.output_of({FELTWORK_PROGRAM, "see", "cards", "--draw", "drawn", "a.jpg"}),
              testing::AllOf(HasSubstr("a.jpg: 4 cards in 480x360"),
                             testing::ContainsRegex("  QS, [0-9]+% sure, at")));
  EXPECT_THAT(folder.read("drawn/a.00000.png"), testing::StartsWith("\x89PNG"));
}

// The seven of clubs is taught as a king, as a card of other suits would be.
TEST(SeeCards, ATaughtCardOverrulesItsIndexAndOthersAreStillRead) {
  const ScratchFolder folder;
  Still alone(320, 320, 2);
  alone.lay("7C", {80, 80}, 0.2);
  alone.save(folder, "kd.png");
  Still both(480, 320, 1.6);
  both.lay("7C", {80, 100}, 1);
  both.lay("QH", {200, 100}, 2);
  both.save(folder, "both.png");
  folder.output_of({FELTWORK_PROGRAM, "teach", "-o", "own.deck", "kd.png"});
  EXPECT_THAT(folder.output_of({FELTWORK_PROGRAM, "see", "cards", "--deck", "own.deck", "both.png"}),
              testing::AllOf(HasSubstr("2 cards"), HasSubstr("\n  KD, "), HasSubstr("\n  QH, ")));
  const Outcome refused = folder.run({FELTWORK_PROGRAM, "see", "cards", "--deck", "kd.png", "both.png"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("kd.png: it is not a deck"));
}

#ifdef FELTWORK_WASM
TEST(CardReader, GivesTheSameInWebAssembly) {
  const ScratchFolder folder;
  const Still still = trick(480, 360);
  folder.write("a.rgba", still.bytes());
  const std::string script = FELTWORK_SOURCE "/tests/real/wasm_cards.mjs";
  const json::array cards =
      json::parse(folder.output_of({"node", script, FELTWORK_WASM, "a.rgba", "480", "360"})).as_array();
  const std::vector<SeenCard> native = CardReader().read(still.view());
  ASSERT_GE(native.size(), 4);
  ASSERT_EQ(cards.size(), native.size());
  for (const json::value& card : cards) {
    const auto numbers = json::value_to<std::vector<float>>(card);
    const int face = std::max_element(numbers.begin(), numbers.begin() + card_faces) - numbers.begin();
    const auto same = std::ranges::find(native, face, &SeenCard::face);
    ASSERT_NE(same, native.end());
    EXPECT_NEAR(numbers[face], same->confidence(), 0.001);
    EXPECT_NEAR(numbers[card_faces + 5], same->corners[2].y, 0.05);
    EXPECT_EQ(numbers[card_faces + 8], same->anchors.size());
    EXPECT_NEAR(numbers[card_faces + 9], same->anchors[0].x, 0.05);
  }
}
#endif

}  // namespace
