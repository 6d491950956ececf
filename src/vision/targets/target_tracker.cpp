#include "vision/targets/target_tracker.h"

#include <algorithm>

namespace feltwork::vision {
namespace {

constexpr double fingertip_mm = 11;
constexpr double max_button_mm = 1e4;
constexpr double bridge_s = 1.5;
constexpr double still_px = 0.25;
constexpr double max_corner_doubt_px = 8;

// A search costs ten times what following does, so one that is unlikely to find anything is put off.
constexpr double recent_s = 0.5;
constexpr int frames_between_searches = 3;  // while another target is in sight
constexpr int frames_between_idle_searches = 10;
constexpr int idle_grey_levels = 3;

bool looks_the_same(GreyView a, GreyView b) {
  return a.width == b.width && a.height == b.height &&
         std::equal(a.pixels, a.row(a.height), b.pixels,
                    [](int one, int other) { return std::abs(one - other) <= idle_grey_levels; });
}

// Judged by a grid of places on the picture, and by how many of the patches that were tried agreed.
double seen_share_of(const Picture& picture, const Pyramid& frame, const Alignment& alignment) {
  constexpr int across = 8;
  const Homography from_grid = alignment.to_frame * from_unit_square(picture.box().corners());
  int in_frame = 0;
  for (int row = 0; row < across; ++row) {
    for (int column = 0; column < across; ++column) {
      in_frame += frame.box().holds(from_grid((1.0 / across) * Point{column + 0.5, row + 0.5}));
    }
  }
  return alignment.agreed_share() * in_frame / (across * across);
}

// Patches that are few, blurred and close together leave the far side of the picture in doubt: the error
// of their perspective grows with the square of the distance from them.
double corner_doubt_px(const Picture& picture, const Alignment& alignment) {
  const double count = alignment.agreed.size();
  Point middle;
  for (const Correspondence& match : alignment.agreed) {
    middle = middle + (1 / count) * match.plane;
  }
  const auto square_from_middle = [&](Point place) { return dot(place - middle, place - middle); };
  double spread = 0;
  double square_misses = 0;
  for (const Correspondence& match : alignment.agreed) {
    const Point miss = alignment.to_frame(match.plane) - match.image;
    spread += square_from_middle(match.plane) / count;
    square_misses += dot(miss, miss);
  }
  double reach = 0;
  for (const Point corner : picture.box().corners()) {
    reach = std::max(reach, square_from_middle(corner));
  }
  const double noise_px = std::sqrt(square_misses / std::max(1.0, count - 4));  // any four fit exactly
  return noise_px / std::sqrt(count) * reach / spread;
}

}  // namespace

std::optional<int> TargetTracker::add(Target target) {
  if (size() == max_targets) {
    return std::nullopt;
  }
  followed_.push_back({std::move(target)});
  frames_unsearched_ = frames_between_idle_searches;
  return size() - 1;
}

std::optional<int> TargetTracker::add_button(int target, const Box& box_mm) {
  const bool has_size = box_mm.area() > 0 && box_mm.area() < max_button_mm * max_button_mm;
  if (target < 0 || target >= size() || followed_[target].buttons.size() == max_buttons || !has_size) {
    return std::nullopt;
  }
  Followed& followed = followed_[target];
  const Homography to_picture = inverse(followed.target.to_plane());
  Button button(box_around(mapped(to_picture, box_mm.corners())),
                fingertip_mm * stretch_at(to_picture, {}).most());
  if (!button.can_work_on(followed.target.picture)) {
    return std::nullopt;
  }
  followed.buttons.push_back(std::move(button));
  return followed.buttons.size() - 1;
}

void TargetTracker::clear() {
  followed_.clear();
  plane_.forget_poses();
}

void TargetTracker::reset() {
  plane_ = {};
  frames_unsearched_ = frames_between_idle_searches;
  for (Followed& followed : followed_) {
    followed.trail = {};
    followed.view.sight = Sight::lost;
    followed.seen_s = -INFINITY;
  }
}

void TargetTracker::track(GreyView frame, double time_s, const std::optional<Point3>& turn) {
  finder_.look_at(frame);
  const Moment now{plane_.camera(frame.width, frame.height), time_s, turn};
  std::vector<int> missing;
  for (int number = 0; number < size(); ++number) {
    Followed& followed = followed_[number];
    const auto found = finder_.has_frame()
                           ? followed.trail.follow(followed.target.picture, finder_.frame(), now)
                           : std::nullopt;
    if (!found || !take(number, *found, now)) {
      missing.push_back(number);
      if (followed.view.sight == Sight::seen) {
        frames_unsearched_ = frames_between_idle_searches;  // no search has missed it yet
      }
    }
  }
  const bool searches_all =
      !missing.empty() && finder_.has_frame() && is_worth_searching(std::ssize(missing) < size());
  for (const int number : missing) {
    Followed& followed = followed_[number];
    const bool searches = searches_all || time_s - followed.seen_s < recent_s;
    const auto found = searches ? finder_.find(followed.target) : std::nullopt;
    if (!found || !take(number, *found, now)) {
      bridge(followed, now);
    }
  }
  for (Followed& followed : followed_) {
    watch_buttons(followed, time_s);
  }
}

bool TargetTracker::is_worth_searching(bool any_seen) {
  const GreyView coarsest = finder_.frame()[finder_.frame().coarsest()].view();
  const bool idle = looks_the_same(coarsest, last_searched_.view());
  if (++frames_unsearched_ < (idle ? frames_between_idle_searches : any_seen ? frames_between_searches : 0)) {
    return false;
  }
  frames_unsearched_ = 0;
  last_searched_.assign(coarsest);
  return true;
}

bool TargetTracker::take(int number, const Alignment& alignment, const Moment& now) {
  Followed& followed = followed_[number];
  if (corner_doubt_px(followed.target.picture, alignment) > max_corner_doubt_px) {
    return false;
  }
  const Homography to_plane = followed.target.to_plane();
  std::vector<Correspondence> matches = alignment.agreed;
  for (Correspondence& match : matches) {
    match.plane = to_plane(match.plane);
  }
  const auto seen = plane_.track(matches, now.camera.width, now.camera.height, now.time_s, number);
  if (!seen) {
    return false;
  }
  followed.trail.extend(alignment, now);
  followed.seen_s = now.time_s;
  followed.view = {.sight = Sight::seen,
                   .camera = seen->camera,
                   .pose = seen->pose,
                   .to_frame = alignment.to_frame,
                   .patches = static_cast<int>(seen->fit.inliers.size()),
                   .error_px = seen->fit.error_px,
                   .seen_share = seen_share_of(followed.target.picture, finder_.frame(), alignment),
                   .still = followed.trail.moved_px() < still_px};
  return true;
}

void TargetTracker::bridge(Followed& followed, const Moment& now) {
  TargetView& view = followed.view;
  const bool bridges = now.turn && view.sight != Sight::lost && now.time_s - followed.seen_s < bridge_s &&
                       same_frame_size(view.camera, now.camera);
  view = {bridges ? Sight::bridged : Sight::lost, view.camera, view.pose, view.to_frame};
  if (bridges) {
    view.pose = after_turn(view.pose, *now.turn);
    view.to_frame = turn_in_image(view.camera, *now.turn) * view.to_frame;
  }
}

void TargetTracker::watch_buttons(Followed& followed, double time_s) const {
  TargetView& view = followed.view;
  for (std::size_t number = 0; number < followed.buttons.size(); ++number) {
    Button& button = followed.buttons[number];
    if (view.sight == Sight::seen) {
      button.watch(followed.target.picture, finder_.frame(), view.to_frame, time_s);
    } else {
      button.lose_sight(time_s);
    }
    view.buttons |= std::uint32_t{button.held()} << number;
    view.still = view.still && !button.changing();
  }
}

}  // namespace feltwork::vision
