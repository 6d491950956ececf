// Renders flat things as a camera would see them, with exact ground truth. Shared with the benchmark.
#pragma once

#include <random>
#include <string>

#include "vision/geometry/homography.h"
#include "vision/markers/detector.h"

namespace feltwork::scenes {

using Generator = std::mt19937;

double uniform(Generator& generator, double low, double high);

std::uint8_t rounded(double grey);

// For a point within the texture.
double grey_between_pixels(const vision::GreyImage& texture, vision::Point p);

vision::GreyImage plain_image(int width, int height, int grey);

// A table top with a grain.
vision::GreyImage wood(int width, int height);

// Lays a texture over the image. `to_image` takes the texture's pixels to the image's.
void paint(vision::GreyImage& image, const vision::GreyImage& texture, const vision::Homography& to_image);

struct Print {
  int ink = 30;
  int paper = 220;
  double margin_cells = 1;
};

// `corners` are those of the black square, in a Marker's order.
void paint_marker(vision::GreyImage& image, const vision::Family& family, int id, const vision::Quad& corners,
                  const Print& print = {});

// A square, turned clockwise and then squashed from top to bottom, with a little perspective.
vision::Quad tilted_square(vision::Point middle, double side_px, double radians, double squash = 1);

// Darkens everything to the right of a line, as one looks along it.
void cast_shadow(vision::GreyImage& image, vision::Point through, vision::Point direction, double light_left);

void blur(vision::GreyImage& image, double sigma_px);
void add_noise(vision::GreyImage& image, double sigma, Generator& generator);
void flip_left_to_right(vision::GreyImage& image);

struct Scene {
  vision::GreyImage image;
  std::vector<vision::Marker> markers;
};

// A table strewn with tilted markers of 24 to 60 pixels, softened and noisy.
Scene strewn_table(const vision::Family& family, int width, int height, unsigned seed);

// Dark squares with light boxes in them: much that resembles a marker, and no marker.
vision::GreyImage clutter(int width, int height, unsigned seed);

double mean_distance(const vision::Quad& a, const vision::Quad& b);

// The bytes of a PGM file.
std::string as_pgm(const vision::GreyImage& image);

}  // namespace feltwork::scenes
