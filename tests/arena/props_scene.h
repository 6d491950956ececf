// Real props on the table round the printed mat, and a fixed camera that sees them.
#pragma once

#include "arena/follower.h"
#include "arena/scene.h"
#include "surface/camera.h"
#include "tests/vision/mat_scene.h"

namespace feltwork::scenes {

struct Prop {
  enum class Kind { box, ramp, forklift };

  Kind kind = Kind::box;
  int marker = 0;  // 0 for none that can be seen
  vision::Point3 size;
  arena::Stance stance;
};

// Each as it is printed, or as Forked! models it.
Prop folded_prop(int marker, const arena::Spot& spot);
Prop forklift(const arena::Stance& stance);

// A marker that lies on the table.
Prop tile(int marker, const arena::Spot& spot);

class PropCamera {
 public:
  PropCamera(const vision::Camera& lens, const Viewpoint& viewpoint)
      : lens_{lens}, pose_{pose_at(viewpoint)} {}

  // What a perfect detector would find, with the mat's markers.
  surface::Frame sighted(std::span<const Prop> props) const;

  // The luma, soft and without noise. Needs pdftoppm.
  vision::GreyImage filmed(std::span<const Prop> props);

  const vision::Camera& lens() const { return lens_; }
  const vision::Pose& pose() const { return pose_; }

 private:
  std::vector<vision::Marker> markers_on(const Prop& prop) const;
  void paint_faces(vision::GreyImage& image, const Prop& prop) const;
  vision::Point seen(const arena::Spot& spot, const vision::Point3& own) const;

  vision::Camera lens_;
  vision::Pose pose_;
  std::optional<vision::GreyImage> bare_;
};

}  // namespace feltwork::scenes
