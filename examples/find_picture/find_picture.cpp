// find_picture PICTURE.pgm FRAME.pgm...
// Follows a picture, printed 297 mm wide, through the frames of a video.
#include <vision/targets/target_tracker.h>

#include <fstream>
#include <iostream>

namespace {

using namespace feltwork::vision;

// Empty unless the file is a whole 8-bit PGM without comments.
GreyImage read_pgm(const char* path) {
  std::ifstream file(path, std::ios::binary);
  std::string kind;
  int width = 0;
  int height = 0;
  int white = 0;
  GreyImage image;
  file >> kind >> width >> height >> white;
  if (kind == "P5" && white == 255 && width > 0 && height > 0 && within_size_limit(width, height)) {
    image.resize(width, height);
    file.ignore().read(reinterpret_cast<char*>(image.pixels.data()), std::ssize(image.pixels));
  }
  return file ? image : GreyImage{};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: find_picture PICTURE.pgm FRAME.pgm...\n";
    return 2;
  }
  auto prepared = prepare_target(read_pgm(argv[1]).view(), 297);
  if (const auto* refusal = std::get_if<Refusal>(&prepared)) {
    std::cerr << argv[1] << ": " << sentence_for(*refusal) << '\n';
    return 1;
  }
  TargetTracker tracker;
  tracker.add(std::get<Target>(std::move(prepared)));
  for (int index = 2; index < argc; ++index) {
    tracker.track(read_pgm(argv[index]).view(), index / 30.0);
    if (const TargetView& view = tracker.view(0); view.sight == Sight::seen) {
      std::cout << argv[index] << ": " << view.pose.translation[2] << " mm from the camera\n";
    } else {
      std::cout << argv[index] << ": not seen\n";
    }
  }
}
