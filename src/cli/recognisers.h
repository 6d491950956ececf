// What `feltwork see` can look for, each as a function from a frame to what it has to say.
#pragma once

#include <functional>

#include "cli/annotation.h"

namespace feltwork::cli {

struct Finding {
  double ms = 0;
  std::string json;     // its own members of the line's object
  std::string summary;  // for people: what is in the frame,
  std::string details;  // and whole lines about it
  std::vector<Label> labels;
  vision::Drawing drawing;
  std::string svg;
};

// As JSON.
std::string points_for_programs(std::span<const vision::Point> points);

template <class Image>
struct Recogniser {
  // Gets the frames of each input in turn, numbered from 0.
  std::function<Finding(const Image& picture, int frame)> look;
  std::string preamble;  // whole lines for people
};

Recogniser<vision::GreyImage> marker_recogniser(const std::string& family);

// Throws, and names the file, if it cannot be a target.
Recogniser<vision::GreyImage> target_recogniser(const std::string& picture_file);

// With the file of a taught deck, or none. Throws, and names the file, if it is not one.
Recogniser<vision::ColourImage> card_recogniser(const std::string& deck_file);

Recogniser<vision::ColourImage> sketch_recogniser(bool makes_svg);

Recogniser<vision::ColourImage> head_recogniser();

}  // namespace feltwork::cli
