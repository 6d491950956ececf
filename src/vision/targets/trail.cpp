#include "vision/targets/trail.h"

#include <algorithm>
#include <utility>

namespace feltwork::vision {
namespace {

constexpr double memory_s = 2;
constexpr int tracking_patches = 150;
constexpr double slow_px = 1.5;  // a frame: one pass will do
constexpr unsigned frames_between_descents = 5;
constexpr double layout_slack_px = 2;
constexpr double kept_share = 0.8;
constexpr double held_evidence = 20;
constexpr double held_share = 0.2;

bool holds(const Alignment& alignment) {
  return alignment.evidence > held_evidence && alignment.agreed_share() > held_share;
}

// How far from its agreed patches another map puts them: root mean square.
double distance_px(const Alignment& alignment, const Homography& other) {
  double squares = 0;
  for (const Correspondence& match : alignment.agreed) {
    const Point gap = alignment.to_frame(match.plane) - other(match.plane);
    squares += dot(gap, gap);
  }
  return std::sqrt(squares / alignment.agreed.size());
}

// A frame of another size shows the same scene scaled, and perhaps turned a quarter either way.
std::vector<Homography> reframings(const Camera& from, const Camera& to) {
  const double scale = 1.0 * std::max(to.width, to.height) / std::max(from.width, from.height);
  const auto turned = [&](Point direction) {
    return affine(from.principal_point(), to.principal_point(), scale * turn_towards(direction));
  };
  if ((from.width > from.height) == (to.width > to.height)) {
    return {turned({1, 0})};
  }
  return {turned({0, 1}), turned({0, -1}), turned({1, 0})};
}

}  // namespace

std::vector<Homography> Trail::guesses_for(const Moment& now) {
  if (!same_frame_size(camera_, now.camera)) {
    in_frame_before_ = false;
    std::vector<Homography> guesses = reframings(camera_, now.camera);
    for (Homography& guess : guesses) {
      guess = guess * carried_;
    }
    return guesses;
  }
  if (now.turn) {
    carried_ = turn_in_image(now.camera, *now.turn) * carried_;
  }
  if (in_frame_before_ && std::isfinite(moved_px_) && moved_px_ > slow_px) {
    return {drift_ * carried_, carried_};
  }
  return {carried_};
}

std::optional<Alignment> Trail::follow(const Picture& picture, const Pyramid& frame, const Moment& now) {
  in_frame_before_ = std::exchange(in_last_frame_, false);
  const bool is_recent = now.time_s >= seen_s_ && now.time_s - seen_s_ < memory_s;
  if (!last_ || !is_recent) {
    in_frame_before_ = false;
    return std::nullopt;
  }
  const std::vector<Homography> guesses = guesses_for(now);
  const bool may_have_sharpened = last_->level > 0 && ++coarse_frames_ % frames_between_descents == 0;
  if (in_frame_before_ && moved_px_ <= slow_px && !may_have_sharpened) {
    // Other patches would give a slightly different answer wherever the print or the lens is imperfect.
    const bool keeps_layout = laid_out_for_ && distance_px(*last_, *laid_out_for_) < layout_slack_px;
    laid_out_for_ = keeps_layout ? laid_out_for_ : guesses[0];
    Alignment quick = keeps_layout ? align(picture, frame, guesses[0], last_->level, last_->layout)
                                   : align(picture, frame, guesses[0], {last_->level, tracking_patches});
    if (holds(quick) && quick.agreed_share() > kept_share * last_->agreed_share()) {
      return quick;
    }
  }
  laid_out_for_.reset();
  for (const Homography& guess : guesses) {
    Alignment found =
        align_downwards(picture, frame, guess, top_level_for(picture, frame, guess), tracking_patches);
    if (holds(found)) {
      return found;
    }
  }
  return std::nullopt;
}

void Trail::extend(const Alignment& alignment, const Moment& now) {
  moved_px_ = INFINITY;
  if (in_frame_before_) {
    drift_ = alignment.to_frame * inverse(carried_);
    moved_px_ = distance_px(alignment, last_->to_frame);
  }
  last_ = alignment;
  carried_ = alignment.to_frame;
  camera_ = now.camera;
  seen_s_ = now.time_s;
  in_last_frame_ = true;
}

}  // namespace feltwork::vision
