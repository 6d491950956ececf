// render_face_video OUT.rgba
//
// Films a viewer at 320 by 240 and 30 frames a second, as raw pixels. Their face is 80 pixels across. It
// rests in the middle for 60 frames, goes 70 pixels to the frame's left in 15, rests there for 60, and comes
// back in 15.
#include <fstream>
#include <iostream>
#include <numbers>

#include "tests/vision/face_scene.h"

int main(int count, char** words) try {
  if (count != 2) {
    throw std::runtime_error("usage: render_face_video OUT.rgba");
  }
  std::ofstream video(words[1], std::ios::binary);
  feltwork::scenes::FaceCamera camera(320, 240);
  for (int frame = 0; frame < 150; ++frame) {
    const double gone = std::clamp(std::min(frame - 60, 150 - frame) / 15.0, 0.0, 1.0);
    const double x = 160 - 35 * (1 - std::cos(std::numbers::pi * gone));
    const feltwork::vision::ColourView seen = camera.film({{feltwork::scenes::head_at(x, 130, 80)}});
    video.write(reinterpret_cast<const char*>(seen.pixels), seen.stride * seen.height);
  }
  if (!video.flush()) {
    throw std::runtime_error(std::string("cannot write ") + words[1]);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
