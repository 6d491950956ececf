// `feltwork see markers`, run as a user runs it.
#include <gmock/gmock.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <boost/json.hpp>
#include <sstream>

#include "tests/support/programs.h"
#include "tests/vision/scene.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::tests;
using namespace feltwork::vision;
using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
namespace json = boost::json;

constexpr int width = 160;
constexpr int height = 100;

std::string big_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int byte = bytes - 1; byte >= 0; --byte) {
    text += static_cast<char>(value >> 8 * byte);
  }
  return text;
}

// A TIFF directory with the one entry.
std::string exif(int orientation) {
  return "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01"s + big_endian(orientation, 2) + std::string(6, '\0');
}

std::string jpeg_with(std::string jpeg, const std::string& exif) {
  return jpeg.insert(2, "\xff\xe1" + big_endian(exif.size() + 8, 2) + "Exif\0\0"s + exif);
}

std::string png_with(std::string png, const std::string& exif) {
  constexpr int after_header = 33;
  const std::string chunk = "eXIf" + exif;
  boost::crc_32_type checksum;
  checksum.process_bytes(chunk.data(), chunk.size());
  return png.insert(after_header, big_endian(exif.size(), 4) + chunk + big_endian(checksum(), 4));
}

// Where a viewer shows a stored point.
Point as_shown(Point p, int orientation) {
  const Point far{width - 1 - p.x, height - 1 - p.y};
  const std::array<Point, 8> shown{
      {p, {far.x, p.y}, far, {p.x, far.y}, {p.y, p.x}, {far.y, p.x}, {far.y, far.x}, {p.y, far.x}}};
  return shown.at(orientation - 1);
}

class See : public testing::Test {
 protected:
  See() {
    GreyImage image = plain_image(width, height, 255);
    paint_marker(image, tag36h11(), 7, corners, {0, 255});
    paint_marker(image, *find_family("aruco_4x4_50"), 9, tilted_square({120, 55}, 40, 0), {0, 255});
    folder.write("a.pgm", as_pgm(image));
  }

  Outcome see(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {FELTWORK_PROGRAM, "see", "markers"});
    return folder.run(arguments);
  }

  std::vector<json::value> lines(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "--json");
    const Outcome outcome = see(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    std::istringstream text(outcome.output);
    std::vector<json::value> values;
    for (std::string line; std::getline(text, line);) {
      values.push_back(json::parse(line));
    }
    return values;
  }

  std::string converted(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"ffmpeg", "-v", "error", "-i", "a.pgm"});
    options.push_back(name);
    folder.output_of(options);
    return folder.read(name);
  }

  void expect_marker(const json::value& line, int orientation = 1) const {
    SCOPED_TRACE(json::serialize(line));
    ASSERT_EQ(line.at("markers").as_array().size(), 1U);
    const json::value& marker = line.at("markers").at(0);
    EXPECT_EQ(marker.at("id"), 7);
    EXPECT_EQ(line.at("width"), orientation <= 4 ? width : height);
    for (int corner = 0; corner < 4; ++corner) {
      const auto [x, y] = json::value_to<std::array<double, 2>>(marker.at("corners").at(corner));
      EXPECT_LT(length(Point{x, y} - as_shown(corners[corner], orientation)), 0.4);
    }
  }

  void expect_marker_in_each(const std::vector<std::string>& arguments, std::size_t count) const {
    const auto seen = lines(arguments);
    EXPECT_EQ(seen.size(), count);
    for (const json::value& line : seen) {
      expect_marker(line);
    }
  }

  const ScratchFolder folder;
  const Quad corners = tilted_square({45, 42}, 40, 0.3);
};

TEST_F(See, PrintsTheAgreedFields) {
  const json::value line = lines({"a.pgm"}).at(0);
  expect_marker(line);
  EXPECT_EQ(line.at("file"), "a.pgm");
  EXPECT_EQ(line.at("frame"), 0);
  EXPECT_EQ(line.at("height"), height);
  EXPECT_GT(line.at("ms").as_double(), 0);
  EXPECT_EQ(line.at("markers").at(0).at("family"), "tag36h11");
}

TEST_F(See, WritesForPeopleByDefaultAndTakesAFamily) {
  EXPECT_THAT(see({"--family", "aruco_4x4_50", "a.pgm"}).output,
              AllOf(HasSubstr("a.pgm: 1 aruco_4x4_50 marker in 160x100"), HasSubstr("id 9 at (")));
}

TEST_F(See, RefusesAWrongCall) {
  EXPECT_EQ(see({}).status, 2);
  const Outcome outcome = see({"--family", "tag99", "a.pgm"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("aruco_6x6_250"));
}

TEST_F(See, HonoursAllEightOrientationsInJpegAndPng) {
  const std::string jpeg = converted("a.jpg", {"-q:v", "2"});
  const std::string png = converted("a.png");
  std::vector<std::string> names;
  for (int orientation = 1; orientation <= 8; ++orientation) {
    folder.write(names.emplace_back(std::to_string(orientation) + ".jpg"),
                 jpeg_with(jpeg, exif(orientation)));
    folder.write(names.emplace_back(std::to_string(orientation) + ".png"), png_with(png, exif(orientation)));
  }
  const auto seen = lines(names);
  for (int index = 0; index < std::ssize(names); ++index) {
    expect_marker(seen.at(index), index / 2 + 1);
  }
}

TEST_F(See, HonoursTheOrientationOfAWebp) {
  std::string webp = converted("a.webp", {"-lossless", "1"}) + "EXIF\x1a\0\0\0"s + exif(6);
  const std::string size = big_endian(webp.size() - 8, 4);
  std::ranges::reverse_copy(size, webp.begin() + 4);
  folder.write("turned.webp", webp);
  expect_marker(lines({"turned.webp"}).at(0), 6);
}

TEST_F(See, TakesAnyFileName) {
  const std::string jpeg = converted("a.jpg", {"-q:v", "2"});
  std::vector<std::string> arguments{"--",       "-dash.jpg",     "pipe:0",  "100%d *.jpg",
                                     "LOUD.JPG", "it's \"τρία\"", "lies.png"};
  for (const std::string& name : std::span(arguments).subspan(1)) {
    folder.write(name, jpeg);
  }
  expect_marker_in_each(arguments, arguments.size() - 1);
}

TEST_F(See, TakesAPhotoWithAPreviewAppendedForOnePicture) {
  const std::string jpeg = converted("a.jpg", {"-q:v", "2"});
  folder.write("phone.jpg", jpeg + jpeg);
  expect_marker_in_each({"phone.jpg"}, 1);
}

TEST_F(See, ReadsSixteenBitsAndLaysTransparencyOverWhite) {
  converted("deep.png", {"-pix_fmt", "rgb48be"});
  converted("clear.png", {"-vf", "format=rgba,geq=r=0:g=0:b=0:a=255-r(X\\,Y)"});
  expect_marker_in_each({"deep.png", "clear.png"}, 2);
}

TEST_F(See, ReadsEveryFrameOfAVideo) {
  converted("clip.mp4", {"-vf", "loop=4:1", "-c:v", "mpeg4", "-q:v", "2"});
  const auto seen = lines({"clip.mp4"});
  ASSERT_EQ(seen.size(), 5U);
  EXPECT_EQ(seen.back().at("frame"), 4);
  expect_marker(seen.back());
}

TEST_F(See, NamesEachBadInputAndItsCauseAndReadsTheRest) {
  folder.write("empty.png", "");
  folder.write("notes.jpg", "not a picture");
  folder.write("cut.png", converted("a.png").substr(0, 60));
  folder.write("cut.jpg", converted("a.jpg").substr(0, 900));
  folder.write("huge.pgm", "P5\n30000 30000\n255\n" + std::string(1000, 'x'));
  folder.write("long.pgm", as_pgm(plain_image(max_side_px + 1, 2, 0)));
  const Outcome outcome = see({"missing.png", "empty.png", "notes.jpg", "cut.png", "cut.jpg", "huge.pgm",
                               "long.pgm", ".", "/dev/null", "a.pgm"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("id 7"));
  for (const char* message :
       {"missing.png: No such file", "empty.png: the file is empty", "notes.jpg: cannot be read",
        "cut.png: cannot be read", "cut.jpg: the picture is cut short", "huge.pgm: the picture is too large",
        "long.pgm: the picture is too large", ".: it is a folder",
        "/dev/null: it is neither a file nor a camera"}) {
    EXPECT_THAT(outcome.errors, HasSubstr(message));
  }
}

// ffmpeg complains of the empty segment, as it does of some phones' own.
TEST_F(See, AJpegWithATrailerIsWholeAndOneWithOnlyItsThumbnailsEndIsNot) {
  const std::string jpeg = jpeg_with(converted("a.jpg"), exif(1) + "\xff\xd9").insert(2, "\xff\xe5\0\x02"s);
  folder.write("trailer.jpg", jpeg + "a phone's notes");
  folder.write("cut.jpg", jpeg.substr(0, 950));
  EXPECT_EQ(lines({"trailer.jpg"}).size(), 1);
  EXPECT_THAT(see({"cut.jpg"}).errors, HasSubstr("cut short"));
}

TEST_F(See, SaysWhenFfmpegIsMissing) {
  const Outcome outcome =
      folder.run({"env", "PATH=" + folder / "nowhere", FELTWORK_PROGRAM, "see", "markers", "a.pgm"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("a.pgm"), HasSubstr("needs the ffmpeg program")));
}

TEST_F(See, DrawsEachInputToAPictureOfItsOwn) {
  converted("a.png");
  ASSERT_EQ(see({"--draw", "out/deep", "a.pgm", "a.png"}).status, 0);
  EXPECT_EQ(lines({"out/deep/a.00000.png", "out/deep/a-2.00000.png"}).at(1).at("width"), width);

  const Outcome blocked = see({"--draw", "a.png/out", "a.pgm"});
  EXPECT_EQ(blocked.status, 1);
  EXPECT_THAT(blocked.errors, HasSubstr("a.png/out"));
}

}  // namespace
