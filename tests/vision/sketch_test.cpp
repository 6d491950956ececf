// The sketch reader on rendered pages, as a library and as `feltwork see sketch`.
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <boost/json.hpp>

#include "tests/support/programs.h"
#include "tests/vision/drawing_scene.h"
#include "vision/sketch/sketch_reader.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using testing::HasSubstr;
using Verdict = Drawing::Verdict;
using Counts = std::pair<int, int>;

constexpr Rgb black{0.1, 0.1, 0.1};
constexpr Rgb red{0.9, 0.15, 0.2};
constexpr Rgb navy{0.05, 0.06, 0.26};

Counts counts_of(const Drawing& drawing) {
  const auto fixed = std::ranges::count_if(drawing.shapes, &DrawnShape::is_fixed);
  return {fixed, std::ssize(drawing.shapes) - fixed};
}

// A red ring with a black dot in it, and a dark blue ball that lies on a thin black line.
Doodle sampler() {
  return {{{circle({80, 80}, 40), 3, red},
           {circle({80, 80}, 10), 2, black, true},
           {{{150, 150}, {270, 150}}, 1.5, black},
           {circle({210, 129}, 20), 1, navy, true}}};
}

const DrawnShape* shape_at(const Drawing& drawing, Point point) {
  const auto found = std::ranges::find_if(
      drawing.shapes, [&](const DrawnShape& shape) { return holds(shape.polygon, point); });
  return found == drawing.shapes.end() ? nullptr : &*found;
}

void expect_sampler(const Drawing& drawing, const Homography& from_mm) {
  ASSERT_EQ(counts_of(drawing), Counts(2, 2));
  const DrawnShape* ring = shape_at(drawing, from_mm({120, 80}));
  const DrawnShape* dot = shape_at(drawing, from_mm({80, 80}));
  const DrawnShape* ball = shape_at(drawing, from_mm({210, 129}));
  ASSERT_TRUE(ring && dot && ball);
  EXPECT_FALSE(ring->is_fixed || !dot->is_fixed || ball->is_fixed);
  EXPECT_EQ(ring->polygon.holes.size(), 1);
  EXPECT_GT(ring->colour[0], ring->colour[1] + 100);
  EXPECT_FALSE(shape_at(drawing, from_mm({105, 80})));
  EXPECT_NEAR(area(mapped(inverse(from_mm), ball->polygon)), std::numbers::pi * 20.5 * 20.5, 80);
}

TEST(Sketch, CountsTheShapesOnPagesUnderShadowAndPerspective) {
  constexpr int pages = 16;
  SketchReader reader;
  for (int seed = 0; seed < pages; ++seed) {
    Generator generator(seed);
    const Doodle doodle = invent_doodle(generator);
    const DrawingPhoto photo = photograph(doodle, generator);
    const Drawing& drawing = reader.read(photo.image.view());
    EXPECT_EQ(counts_of(drawing), Counts(doodle.fixed, doodle.movable)) << "seed " << seed;
    if (photo.shows_whole_page) {
      EXPECT_LT(mean_distance(drawing.page, mapped(photo.to_frame, Doodle::page_mm.corners())), 2)
          << "seed " << seed;
    }
  }
}

TEST(Sketch, KeepsHolesAndPartsInksWithEachKindOfVector) {
  Generator generator(2);
  const DrawingPhoto photo = photograph(sampler(), generator, 701, 523);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    expect_sampler(SketchReader().read(photo.image.view()), photo.to_frame);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Sketch, StraightensALargePhotoOntoWhite) {
  Generator generator(2);
  const DrawingPhoto photo = photograph(sampler(), generator, 1400, 1000);
  ASSERT_TRUE(photo.shows_whole_page);
  SketchReader reader;
  expect_sampler(reader.read(photo.image.view()), photo.to_frame);
  const auto [drawing, picture] = reader.straighten();
  EXPECT_NEAR(1.0 * picture.width / picture.height, 297.0 / 210, 0.08);
  const Homography from_mm = between(Doodle::page_mm.corners(), drawing.page);
  expect_sampler(drawing, from_mm);
  const ColourView view = picture.view();
  const auto green_at = [&](Point mm) {
    return view.row(from_mm(mm).y)[colour_bytes * std::lround(from_mm(mm).x) + 1];
  };
  EXPECT_LT(green_at({120, 80}), 90);
  EXPECT_EQ(green_at({105, 80}), 255);
}

TEST(Sketch, TakesAllWithinGivenCornersForPaper) {
  const ColourImage page =
      scan({{{{{0, 200}, {297, 200}}, 30, black}, {circle({0, 60}, 30), 1, red, true}}}, 600);
  const Quad corners = pixel_box(page.width, page.height).corners();
  SketchReader reader;
  EXPECT_EQ(counts_of(reader.read(page.view(), corners)), Counts(1, 1));
  EXPECT_EQ(reader.read(page.view(), Quad{corners[0], corners[2], corners[1], corners[3]}).verdict,
            Verdict::no_page);
  for (const double far : {1e4, 1e300, std::numeric_limits<double>::infinity()}) {
    EXPECT_THAT(reader.read(page.view(), Box{{far, far}, {2 * far, 2 * far}}.corners()).shapes,
                testing::IsEmpty());
    EXPECT_FALSE(reader.straighten().picture.pixels.empty());
  }
}

TEST(Sketch, TakesRedAndGreenThatTouchForOneColouredShape) {
  const Doodle doodle{{{circle({100, 100}, 20), 1, {0.7, 0.3, 0.3}, true},
                       {circle({138, 100}, 20), 1, {0.3, 0.7, 0.7}, true},
                       {{{50, 121}, {250, 121}}, 2, black}}};
  EXPECT_EQ(counts_of(SketchReader().read(scan(doodle, 640).view())), Counts(1, 1));
}

TEST(Sketch, TakesNoLargePalePatchForRuling) {
  const Doodle doodle{{{circle({150, 100}, 65), 1, {1, 0.65, 0.8}, true}}};
  EXPECT_EQ(counts_of(SketchReader().read(scan(doodle, 640).view())), Counts(0, 1));
}

TEST(Sketch, IgnoresAFingerThatHoldsThePage) {
  for (const Rgb& skin : {Rgb{0.85, 0.62, 0.52}, Rgb{0.33, 0.22, 0.16}}) {
    const Doodle doodle{{{{{100, -10}, {110, 40}}, 7, skin}, {{{200, -10}, {210, 40}}, 3, red}}};
    EXPECT_EQ(counts_of(SketchReader().read(scan(doodle, 640).view())), Counts(0, 1));
  }
}

TEST(Sketch, FindsNothingOnBlankOrRuledPaper) {
  for (int seed = 0; seed < 6; ++seed) {
    Generator generator(seed);
    EXPECT_EQ(SketchReader().read(photograph({}, generator).image.view()).verdict, Verdict::blank)
        << "seed " << seed;
  }
}

TEST(Sketch, FindsNoPageInAPhotoOfOtherThingsOrATinyOne) {
  Generator generator(1);
  SketchReader reader;
  for (const auto& [width, height] : {std::pair(640, 480), {1, 1}, {63, 400}, {3000, 64}}) {
    const Drawing& drawing = reader.read(patchwork(width, height, generator).view());
    EXPECT_EQ(drawing.verdict, Verdict::no_page) << width;
    EXPECT_TRUE(drawing.shapes.empty());
  }
}

TEST(Sketch, IgnoresSpecksAndKeepsTheLargestOfTooManyShapes) {
  SketchReader reader;
  Doodle doodle = specks(10'000, 0.6);
  EXPECT_EQ(reader.read(scan(doodle, 640).view()).verdict, Verdict::blank);
  doodle = specks(600, 5);
  doodle.strokes.push_back({circle({150, 100}, 30), 1, red, true});
  const Drawing& drawing = reader.read(scan(doodle, 640).view());
  EXPECT_EQ(drawing.verdict, Verdict::crowded);
  EXPECT_EQ(counts_of(drawing), Counts(Drawing::most_shapes - 1, 1));
}

TEST(SeeSketch, GivesJsonSvgAndPictures) {
  const feltwork::tests::ScratchFolder folder;
  Generator generator(2);
  folder.write("page.ppm", as_ppm(photograph(sampler(), generator).image));
  const auto line = boost::json::parse(folder.output_of(
      {FELTWORK_PROGRAM, "see", "sketch", "--json", "--svg", "out", "--draw", "out", "page.ppm"}));
  EXPECT_EQ(line.at("verdict"), "drawing");
  const boost::json::array& shapes = line.at("shapes").as_array();
  ASSERT_EQ(shapes.size(), 4);
  EXPECT_EQ(shapes[1].at("kind"), "movable");
  EXPECT_EQ(shapes[1].at("holes").as_array().size(), 1);
  EXPECT_THAT(shapes[1].at("colour").as_string().c_str(), testing::MatchesRegex("#[c-f][0-9a-f]{5}"));
  EXPECT_THAT(folder.read("out/page.00000.png"), testing::StartsWith("\x89PNG"));
  // Drawn by another program, the SVG reads as the page did.
  folder.output_of({"ffmpeg", "-i", "out/page.00000.svg", "again.png"});
  EXPECT_THAT(folder.output_of({FELTWORK_PROGRAM, "see", "sketch", "again.png"}),
              HasSubstr("2 fixed and 2 movable shapes"));
}

}  // namespace
