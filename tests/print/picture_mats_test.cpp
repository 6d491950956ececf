// The mats that are tracked as pictures.
#include <gmock/gmock.h>

#include <boost/json.hpp>

#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

struct Design {
  const char* name;
  std::vector<int> greys;  // of the picture shrunk to 4 by 3
};

// People keep their prints, so the pictures must never change.
const std::vector<Design> designs{{"garden", {95, 72, 70, 96, 80, 87, 95, 93, 92, 119, 82, 89}},
                                  {"harbour", {137, 133, 128, 115, 144, 148, 134, 146, 88, 88, 91, 91}}};

TEST(PictureMats, RateFiveAndAreFoundOnTheirPrints) {
  const ScratchFolder folder;
  for (const Design& design : designs) {
    for (const char* file : {"mat.png", "mat.pdf"}) {
      folder.output_of({FELTWORK_PROGRAM, "print", "mat", "--design", design.name, "-o", file});
    }
    folder.output_of({"pdftoppm", "-r", "50.8", "-png", "-singlefile", "mat.pdf", "page"});
    const Outcome seen = folder.run({FELTWORK_PROGRAM, "see", "target", "--picture", "mat.png", "page.png"});
    EXPECT_THAT(seen.output + seen.errors, testing::HasSubstr("rates 5 of 5"));
    const boost::json::value map =
        boost::json::parse(folder.output_of({FELTWORK_PROGRAM, "see", "target", "--json", "--picture",
                                             "mat.png", "page.png"}))
            .at("homography");
    // At two pixels a millimetre, inside a margin of 10 mm.
    EXPECT_NEAR(map.at(0).to_number<double>() * 1024, 2 * 277, 1);
    EXPECT_NEAR(map.at(2).to_number<double>(), 2 * 10, 1);

    const std::string shrunk = folder.output_of({"ffmpeg", "-v", "error", "-i", "mat.png", "-vf",
                                                 "format=gray,scale=4:3:flags=area", "-f", "rawvideo", "-"});
    const auto is_near = [](unsigned char grey, int wanted) { return std::abs(grey - wanted) <= 2; };
    EXPECT_TRUE(std::ranges::equal(shrunk, design.greys, is_near)) << design.name;
  }
}

}  // namespace
}  // namespace feltwork::tests
