// The real mat, rasterised from its PDF and filmed on a table.
#pragma once

#include "print/mat.h"
#include "tests/vision/scene.h"
#include "vision/geometry/camera.h"

namespace feltwork::scenes {

constexpr double frames_per_second = 30;

// Where a camera that looks at the mat is held.
struct Viewpoint {
  double distance_mm = 380;
  double tilt_degrees = 45;   // from straight above
  double around_degrees = 0;  // anticlockwise from the mat's lower edge
  vision::Point target_mm{};  // the point of the mat in the middle of the frame
};

vision::Pose pose_at(const Viewpoint& viewpoint);

// The viewpoint in a hand that sways and comes round every two seconds. At a sway of 1 the picture of a
// 640-pixel frame moves by about a pixel a frame.
Viewpoint swaying(Viewpoint rest, double sway, double time_s);

// Not the tracker's first guess, so that it has to learn.
vision::Camera phone_camera(int width, int height);

struct Sheet {
  std::array<vision::GreyImage, 3> planes;  // luma, and blue and red difference
  vision::Homography to_mat;                // from their pixels to the mat's millimetres
};

// Needs pdftoppm.
Sheet printed_mat(print::Paper paper);

// The luma of one frame, slightly soft and without noise.
vision::GreyImage film(const Sheet& sheet, const vision::Camera& camera, const vision::Pose& pose);

// The mat's far left, far right, near right and near left corners, as it is read.
vision::Quad mat_outline();

// The corners and the centre, on the paper and 60 mm above it, where the game's racks reach.
std::vector<vision::Point> drawn_points(const vision::Camera& camera, const vision::Pose& pose,
                                        const vision::Quad& outline = mat_outline());

double rms_distance(const std::vector<vision::Point>& a, const std::vector<vision::Point>& b);

}  // namespace feltwork::scenes
