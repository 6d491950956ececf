// Preparing a picture, and finding it in single frames.
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "tests/vision/following.h"
#include "vision/targets/straighten.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using testing::ElementsAre;
using testing::IsEmpty;

const Camera camera = phone_camera(640, 480);

GreyImage picture() {
  return painting(480, 340, 1);
}

std::vector<GreyImage> others() {
  return {painting(300, 220, 2), painting(300, 220, 3)};
}

std::optional<Refusal> refusal_of(const GreyImage& image, double width_mm = print_width_mm,
                                  const Box& ignored = {}) {
  const auto prepared = prepare_target(image.view(), width_mm, ignored);
  return std::holds_alternative<Refusal>(prepared) ? std::optional(std::get<Refusal>(prepared))
                                                   : std::nullopt;
}

std::optional<Alignment> find(const Target& target, GreyView frame) {
  TargetFinder finder;
  finder.look_at(frame);
  return finder.find(target);
}

double error_px(const GreyImage& image, const Target& target, const Photo& photo) {
  const auto found = find(target, photo.image.view());
  return found ? corner_error_px(image, found->to_frame, *photo.truth) : INFINITY;
}

GreyImage with_inset(GreyImage image, const GreyImage& inset, Point top_left) {
  paint(image, inset, affine({}, top_left));
  return image;
}

TEST(Target, ABusyPictureRatesFiveAndNeedsNoAdvice) {
  const Target target = target_of(picture());
  EXPECT_EQ(target.rating.stars, 5);
  EXPECT_THAT(target.rating.advice, IsEmpty());
  EXPECT_NEAR(target.size_mm.y, print_width_mm * 340 / 480, 1e-9);
}

TEST(Target, EachWeaknessGetsItsAdviceAndCostsStars) {
  GreyImage tiled = plain_image(480, 360, 0);
  for (int tile = 0; tile < 12; ++tile) {
    tiled = with_inset(tiled, painting(120, 120, 5), 120 * Point{1.0 * (tile % 4), std::floor(tile / 4.0)});
  }
  Generator generator(1);
  const std::vector<std::pair<GreyImage, std::vector<Advice>>> cases{
      {with_inset(plain_image(480, 340, 128), painting(200, 150, 1), {140, 95}), {Advice::plain}},
      {with_inset(plain_image(480, 340, 128), painting(200, 150, 1), {}),
       {Advice::plain, Advice::one_corner}},
      {tiled, {Advice::repeating}},
      {painting(150, 110, 1), {Advice::tiny}},
      {developed(picture(), {.light = 0.15, .noise_levels = 0}, generator), {Advice::faint}},
      {painting(900, 220, 1), {Advice::narrow}}};
  for (const auto& [image, advice] : cases) {
    const Rating rating = target_of(image).rating;
    EXPECT_EQ(rating.advice, advice) << key_of(advice.back());
    EXPECT_LT(rating.stars, 5) << key_of(advice.back());
  }
}

TEST(Target, AnUnusablePictureIsRefusedByName) {
  GreyImage grainy = plain_image(400, 300, 200);
  Generator generator(1);
  add_noise(grainy, 2, generator);
  EXPECT_EQ(refusal_of(grainy), Refusal::blank);
  EXPECT_EQ(refusal_of(painting(300, 63, 1)), Refusal::tiny);
  EXPECT_EQ(refusal_of(plain_image(8193, 64, 0)), Refusal::huge);
  EXPECT_EQ(refusal_of({}), Refusal::bad_frame);
  EXPECT_EQ(refusal_of(picture(), NAN), Refusal::bad_size);
  EXPECT_EQ(refusal_of(picture(), 100, {{0.5, 0.5}, {1.5, 1}}), Refusal::bad_size);
  EXPECT_EQ(refusal_of(picture(), 100, {{0.001, 0.001}, {0.999, 0.999}}), Refusal::blank);
  EXPECT_EQ(refusal_of(painting(64, 64, 1)), std::nullopt);
}

TEST(Target, IsFoundAtEachExtremeOfSizeTiltCoverAndLight) {
  const GreyImage image = picture();
  const Target target = target_of(image);
  const std::vector<Sitting> sittings{{.width_share = 1},   {.width_share = 1.0 / 6},
                                      {.tilt_degrees = 65}, {.half_covered = true},
                                      {.dim = true},        {0.3, 50, true, true}};
  for (unsigned seed = 0; seed < sittings.size(); ++seed) {
    const double allowed_px = sittings[seed].half_covered ? 2 : 0.3;
    EXPECT_LT(error_px(image, target, photo_of(image, others(), sittings[seed], camera, seed)), allowed_px)
        << seed;
  }
}

TEST(Target, IsNotFoundAmongOtherPicturesNorInAMirror) {
  const Target target = target_of(picture());
  for (unsigned seed = 0; seed < 3; ++seed) {
    EXPECT_FALSE(find(target, photo_of(picture(), others(), {.absent = true}, camera, seed).image.view()));
  }
  GreyImage mirrored = picture();
  ASSERT_TRUE(find(target, mirrored.view()));
  flip_left_to_right(mirrored);
  EXPECT_FALSE(find(target, mirrored.view()));
}

TEST(Target, IsNotTakenForAnotherPictureWithTheSameMasthead) {
  const GreyImage masthead = painting(480, 70, 7);
  const GreyImage next_issue = with_inset(painting(480, 340, 8), masthead, {});
  EXPECT_FALSE(find(target_of(with_inset(picture(), masthead, {})), next_issue.view()));
}

TEST(Target, ALargePictureIsPlacedInItsOwnPixels) {
  GreyImage large = plain_image(1920, 1360, 0);
  const Homography enlarge = inverse(to_level(2));
  warp(picture().view(), inverse(enlarge), 1, large);
  const auto found = find(target_of(large), picture().view());
  ASSERT_TRUE(found);
  EXPECT_LT(corner_error_px(large, found->to_frame, inverse(enlarge)), 0.1);
}

TEST(Target, EveryInstructionSetFindsItAndEachRepeatsItself) {
  const GreyImage image = painting(241, 173, 1);
  const Photo photo = photo_of(image, others(), {.tilt_degrees = 40}, phone_camera(333, 251), 1);
  for (const std::int64_t instructions : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(instructions);
    const auto found = find(target_of(image), photo.image.view());
    const auto again = find(target_of(image), photo.image.view());
    hwy::SetSupportedTargetsForTest(0);
    ASSERT_TRUE(found && again) << hwy::TargetName(instructions);
    EXPECT_LT(corner_error_px(image, found->to_frame, *photo.truth), 0.3) << hwy::TargetName(instructions);
    EXPECT_EQ(found->to_frame.h, again->to_frame.h);
  }
}

TEST(Target, FramesOfAnySizeAndStrideAreSafe) {
  const GreyImage image = picture();
  const Target target = target_of(image);
  for (const auto& [width, height] : {std::pair{0, 0}, {1, 1}, {15, 300}, {16, 16}, {480, 17}, {17, 340}}) {
    EXPECT_FALSE(find(target, painting(width, height, 2).view())) << width;
  }
  const auto found = find(target, {image.view().row(31) + 45, 435, 309, image.width});
  ASSERT_TRUE(found);
  EXPECT_LT(corner_error_px(image, found->to_frame, affine({45, 31}, {})), 0.1);
}

TEST(Straighten, RecoversThePictureAndItsShapeFromASlantedPhoto) {
  const GreyImage image = picture();
  const Stage stage = table_with(image);
  for (const Viewpoint viewpoint : {Viewpoint{400, 40, 30}, Viewpoint{300, 0, 100}}) {
    const Pose pose = pose_at(viewpoint);
    const Quad corners = mapped(plane_to_image(camera, pose), stage.layers[0].corners_mm());
    const auto straight = std::get<GreyImage>(straighten(shoot(stage, camera, pose, pose).view(), corners));
    EXPECT_NEAR(1.0 * straight.width / straight.height, 480.0 / 340, 0.01);
    const Homography scaled =
        between(pixel_box(480, 340).corners(), pixel_box(straight.width, straight.height).corners());
    EXPECT_LT(error_px(image, target_of(image), {straight, scaled}), 0.2);
  }
}

TEST(Straighten, KeepsAGivenShapeAndRefusesImpossibleCorners) {
  const GreyImage photo = plain_image(3000, 2000, 9);
  const auto of = [&](const Quad& corners, double aspect) {
    return straighten(photo.view(), corners, aspect);
  };
  const Quad good = Box{{100, 100}, {2900, 1900}}.corners();
  const auto tall = std::get<GreyImage>(of(good, 0.5));
  EXPECT_THAT((std::array{tall.width, tall.height}), ElementsAre(512, max_straightened_side_px));
  EXPECT_EQ(std::get<Refusal>(of(good, 0)), Refusal::bad_size);
  EXPECT_EQ(std::get<Refusal>(of({good[0], good[3], good[2], good[1]}, 1)), Refusal::bad_corners);
  EXPECT_EQ(std::get<Refusal>(of({good[0], good[2], good[1], good[3]}, 1)), Refusal::bad_corners);
  EXPECT_EQ(std::get<Refusal>(of(Box{{0, 0}, {5000, 900}}.corners(), 1)), Refusal::bad_corners);
  EXPECT_EQ(std::get<Refusal>(of(Box{{0, 0}, {30, 30}}.corners(), 1)), Refusal::tiny);
}

}  // namespace
