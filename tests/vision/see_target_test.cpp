// `feltwork see target`, run as a user runs it.
#include <gmock/gmock.h>

#include <boost/json.hpp>
#include <sstream>

#include "tests/support/programs.h"
#include "tests/vision/following.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::tests;
using namespace feltwork::vision;
using testing::AllOf;
using testing::HasSubstr;
namespace json = boost::json;

class SeeTarget : public testing::Test {
 protected:
  SeeTarget() {
    folder.write("picture.pgm", as_pgm(picture));
    folder.write("with.pgm", as_pgm(photo.image));
    folder.write("without.pgm", as_pgm(others[0]));
  }

  Outcome see(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {FELTWORK_PROGRAM, "see", "target"});
    return folder.run(arguments);
  }

  const GreyImage picture = painting(240, 170, 1);
  const std::vector<GreyImage> others{painting(240, 170, 2)};
  const Photo photo = photo_of(picture, others, {.tilt_degrees = 30}, phone_camera(320, 240), 1);
  ScratchFolder folder;
};

TEST_F(SeeTarget, GivesAHomographyOrNullForEachStillAndEachFrameOfAVideo) {
  folder.output_of({"ffmpeg", "-v", "error", "-loop", "1", "-i", "with.pgm", "-frames:v", "2", "clip.y4m"});
  const Outcome outcome = see({"--json", "--picture", "picture.pgm", "with.pgm", "without.pgm", "clip.y4m"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  std::vector<json::value> lines;
  std::istringstream output(outcome.output);
  for (std::string line; std::getline(output, line);) {
    lines.push_back(json::parse(line));
  }
  ASSERT_EQ(lines.size(), 4);
  EXPECT_TRUE(lines[1].at("homography").is_null());
  EXPECT_EQ(lines[3].at("frame"), 1);
  for (const int index : {0, 2, 3}) {
    const Homography found{json::value_to<std::array<double, 9>>(lines[index].at("homography"))};
    EXPECT_LT(corner_error_px(picture, found, *photo.truth), 0.3) << index;
  }
}

TEST_F(SeeTarget, TellsPeopleTheRatingAndDrawsWhatItFound) {
  const Outcome outcome = see({"--picture", "picture.pgm", "--draw", "seen", "with.pgm", "without.pgm"});
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("picture.pgm rates 4 of 5"), HasSubstr("Use a larger copy"),
                                    HasSubstr("with.pgm: the picture in 320x240"),
                                    HasSubstr("without.pgm: no sign of the picture")));
  EXPECT_THAT(folder.read("seen/with.00000.png"), HasSubstr("PNG"));
}

TEST_F(SeeTarget, NamesAnUnusablePictureAndTheCause) {
  folder.write("blank.pgm", as_pgm(plain_image(200, 200, 255)));
  folder.write("tiny.pgm", as_pgm(painting(40, 40, 1)));
  folder.write("huge.pgm", as_pgm(plain_image(9000, 64, 0)));
  folder.write("corrupt.jpg", "not a picture");
  const std::string jpeg = folder.output_of({"ffmpeg", "-v", "error", "-i", "with.pgm", "-f", "mjpeg", "-"});
  folder.write("cut.jpg", jpeg.substr(0, jpeg.size() / 2));
  for (const auto& [file, cause] : {std::pair{"blank.pgm", "is blank"},
                                    {"tiny.pgm", "too small"},
                                    {"huge.pgm", "too large"},
                                    {"cut.jpg", "cut short"},
                                    {"corrupt.jpg", "cannot be read"}}) {
    const Outcome outcome = see({"--picture", file, "with.pgm"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(file), HasSubstr(cause)));
  }
  EXPECT_EQ(see({"with.pgm"}).status, 2);
}

}  // namespace
