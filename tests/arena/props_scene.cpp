#include "tests/arena/props_scene.h"

#include "arena/props.h"
#include "vision/markers/mat.h"

namespace feltwork::scenes {

using namespace vision;

namespace {

constexpr int forklift_marker = 520;
constexpr Point3 chassis_marker_place{0, -35, 80};
constexpr Point3 forks_marker_place{0, 40, 95};

// From the front left, clockwise when seen from above.
constexpr Quad square{{{-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}}};

}  // namespace

Prop folded_prop(int marker, const arena::Spot& spot) {
  const arena::FoldedProp& folded = arena::folded_props.at(marker - arena::first_folded_marker);
  return {folded.model == "ramp" ? Prop::Kind::ramp : Prop::Kind::box,
          marker,
          {1.0 * folded.width_mm, 1.0 * folded.depth_mm, 1.0 * folded.height_mm},
          {spot}};
}

Prop forklift(const arena::Stance& stance) {
  return {Prop::Kind::forklift, forklift_marker, {110, 136, chassis_marker_place[2]}, stance};
}

Prop tile(int marker, const arena::Spot& spot) {
  return {Prop::Kind::box, marker, {60, 60, 0}, {spot}};
}

Point PropCamera::seen(const arena::Spot& spot, const Point3& own) const {
  const Point place = spot.outward(Point{own[0], own[1]});
  return lens_.project(pose_({place.x, place.y, own[2]}));
}

std::vector<Marker> PropCamera::markers_on(const Prop& prop) const {
  const auto marker = [&](int id, const Point3& middle, double slope_radians) {
    Marker found{id};
    std::ranges::transform(square, found.corners.begin(), [&](Point unit) {
      const Point corner = arena::standard_marker_mm * unit;
      return seen(prop.stance.spot, {middle[0] + corner.x, middle[1] + corner.y * std::cos(slope_radians),
                                     middle[2] + corner.y * std::sin(slope_radians)});
    });
    return found;
  };
  if (prop.marker == 0) {
    return {};
  }
  if (prop.kind == Prop::Kind::forklift) {
    Point3 raised = forks_marker_place;
    raised[2] += prop.stance.lift;
    return {marker(prop.marker, chassis_marker_place, 0), marker(prop.marker + 1, raised, 0)};
  }
  return {prop.kind == Prop::Kind::ramp
              ? marker(prop.marker, {0, 0, prop.size[2] / 2}, std::atan2(prop.size[2], prop.size[1]))
              : marker(prop.marker, {0, 0, prop.size[2]}, 0)};
}

surface::Frame PropCamera::sighted(std::span<const Prop> props) const {
  surface::Frame frame{{1.0 * lens_.width, 1.0 * lens_.height}};
  for (const auto& [id, corners] : mat_markers()) {
    frame.markers.push_back({id, mapped(plane_to_image(lens_, pose_), corners)});
  }
  for (const Prop& prop : props) {
    std::ranges::copy(markers_on(prop), std::back_inserter(frame.markers));
  }
  return frame;
}

void PropCamera::paint_faces(GreyImage& image, const Prop& prop) const {
  constexpr int texels = 64;
  constexpr double least_mm = 0.5;  // so that a ramp's sides are still quads
  Quad top;
  Quad foot;
  for (int corner = 0; corner < 4; ++corner) {
    const Point own{square[corner].x * prop.size[0], square[corner].y * prop.size[1]};
    const bool is_low = prop.kind == Prop::Kind::ramp && own.y < 0;
    top[corner] = seen(prop.stance.spot, {own.x, own.y, is_low ? least_mm : prop.size[2]});
    foot[corner] = seen(prop.stance.spot, {own.x, own.y, 0});
  }
  const auto paint_face = [&](const Quad& face, int grey) {
    if (signed_area(face) > 1) {
      paint(image, plain_image(texels, texels, grey), between(pixel_box(texels, texels).corners(), face));
    }
  };
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    paint_face({top[next], top[side], foot[side], foot[next]}, 160 + 15 * (side % 2));
  }
  paint_face(top, 205);
}

GreyImage PropCamera::filmed(std::span<const Prop> props) {
  if (!bare_) {
    bare_ = film(printed_mat(print::Paper::a4), lens_, pose_);
  }
  GreyImage image = *bare_;
  for (const Prop& prop : props) {
    paint_faces(image, prop);
    for (const Marker& marker : markers_on(prop)) {
      paint_marker(image, tag36h11(), marker.id, marker.corners);
    }
  }
  blur(image, 0.5);
  return image;
}

}  // namespace feltwork::scenes
