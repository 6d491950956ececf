#include "vision/head/head_tracker.h"

#include <utility>

#include "vision/geometry/steadying.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

constexpr double min_interval_s = 0.004;
constexpr double longest_coasting_s = 0.1;
constexpr double cut_sides = 1.9;  // of the part of the frame in which the patches are aligned

// Under the first likeness the face is not there, and under the second the detector is asked at once. The
// patches are taken afresh when it has fallen from what noise alone left of it.
constexpr double least_likeness = 0.6;
constexpr double doubtful_likeness = 0.8;
constexpr double most_fading = 0.06;
constexpr double most_growth = 0.2;  // before they are, too

// Something that passes in front squeezes the patches faster than a head comes or goes. In shares of its
// size.
constexpr double most_swelling = 0.02;
constexpr double most_swelling_rate = 1.2;  // more, in a second

constexpr double check_every_s = 0.49;
constexpr double recheck_every_s = 0.15;
constexpr double unconfirmed_for_s = 1.2;

// The detector's box wavers, so its corrections are hidden in the head's own movement. Only a large one is
// made at rest. Lengths are in the head's sides.
constexpr double repaid_share = 0.2;  // of a movement
constexpr double astray_from = 0.12;
constexpr double astray_until = 0.03;
constexpr double astray_rate = 3;  // of what is owed, in a second

// The movement that noise explains, in the head's sides: with none, and for each share of likeness that it
// costs.
constexpr double least_doubt = 0.003;
constexpr double doubt_from_noise = 0.1;

// For so long after a loss, only a face near the viewer's last place, and of about that size, is taken.
constexpr double loyal_for_s = 1.5;
constexpr double loyal_within = 0.9;
constexpr double loyal_speed = 0.5;  // by which that grows in a second
constexpr double search_every_s = 0.09;
constexpr std::size_t most_suspects = 2;

// Whoever passes in front is taken for the viewer. So for a while after a loss, once the head that is
// followed has gone so far from there, that place is looked at again.
constexpr double looks_back_for_s = 3;
constexpr double looks_back_from = 1;

}  // namespace

void HeadTracker::reset() {
  track_.reset();
  last_.reset();
  loss_.reset();
  searches_ = 0;
}

std::optional<HeadBox> HeadTracker::track(ColourView frame, double time_s) {
  detections_ = 0;
  if (const std::array size{frame.width, frame.height};
      std::exchange(frame_size_, size) != size || !(time_s >= time_s_)) {
    reset();
  }
  const double elapsed_s = std::max(min_interval_s, time_s - std::exchange(time_s_, time_s));
  if (std::min(frame.width, frame.height) < HeadCutter::min_side_px ||
      !within_size_limit(frame.width, frame.height) || !std::isfinite(time_s)) {
    return std::nullopt;
  }
  if (look_back(frame)) {
    return std::nullopt;  // for one frame, so that it is no leap
  }
  if (track_ && follow(frame, elapsed_s)) {
    steady(elapsed_s);
  } else if (const std::optional<HeadBox> found = search(frame)) {
    const Point velocity = track_ ? (1 / elapsed_s) * (found->middle - track_->shown.middle) : Point{};
    track_ = Track{
        .patch = *found, .velocity = velocity, .checked_s = time_s, .confirmed_s = time_s, .shown = *found};
    take_patches(frame);
  } else {
    track_.reset();
    return std::nullopt;
  }
  seen_s_ = time_s;
  if (!track_->is_unconfirmed()) {
    last_ = track_->shown;
  }
  return track_->shown;
}

// True if the viewer has come out from behind the head that was followed, which is then let go.
bool HeadTracker::look_back(ColourView frame) {
  if (loss_ && time_s_ - loss_->time_s > looks_back_for_s) {
    loss_.reset();
  }
  if (!loss_ || gap_between(loss_->head, *last_) < looks_back_from ||
      time_s_ - loss_->looked_s < recheck_every_s) {
    return false;
  }
  loss_->looked_s = time_s_;
  const std::optional<HeadBox> found = confirm(frame, loss_->head, false);
  if (!found || gap_between(*found, *last_) < looks_back_from) {
    return false;
  }
  track_.reset();
  loss_.reset();
  last_ = found;
  seen_s_ = time_s_;
  return true;
}

// The new patches lie on the head as it is known, so taking them moves nothing.
void HeadTracker::take_patches(ColourView frame) {
  Track& track = *track_;
  track.owed = track.own.inward(track.owed);
  track.patch = track.head();
  track.own = {};
  track.taken_size = track.patch.size();
  track.first_likeness.reset();
  cutter_.assign(frame, track.patch.scaled(cut_sides));
  coarse_.take(cutter_, track.patch);
  fine_.take(cutter_, track.patch);
}

bool HeadTracker::follow(ColourView frame, double elapsed_s) {
  Track& track = *track_;
  const HeadBox guess{track.patch.middle + std::min(elapsed_s, longest_coasting_s) * track.velocity,
                      track.patch.across};
  cutter_.assign(frame, guess.scaled(cut_sides));
  const auto [box, likeness] = fine_.align(cutter_, coarse_.align(cutter_, guess).box);
  const bool is_squeezed =
      std::abs(std::log(box.size() / guess.size())) > most_swelling + most_swelling_rate * elapsed_s;
  if (likeness < least_likeness || is_squeezed || !pixel_box(frame.width, frame.height).holds(box.middle)) {
    return false;
  }
  const double moved = gap_between(track.patch, box);
  track.velocity = (1 / elapsed_s) * (box.middle - track.patch.middle);
  track.patch = box;
  track.first_likeness = track.first_likeness.value_or(likeness);
  track.doubt = least_doubt + doubt_from_noise * (1 - std::max(likeness, *track.first_likeness));
  const bool is_in_doubt = likeness < doubtful_likeness || track.is_unconfirmed();
  if (time_s_ - track.checked_s >= (is_in_doubt ? recheck_every_s : check_every_s) && !check(frame)) {
    return false;
  }
  repay(moved, elapsed_s);
  const bool is_stale = likeness < *track.first_likeness - most_fading ||
                        std::abs(box.size() / track.taken_size - 1) > most_growth;
  if (is_stale || gap_between({}, track.own) > astray_from) {
    take_patches(frame);
  }
  return true;
}

// False once the detector has seen no face there for too long: the patches may be on a hand, or on the wall.
bool HeadTracker::check(ColourView frame) {
  Track& track = *track_;
  track.checked_s = time_s_;
  if (const std::optional<HeadBox> found = confirm(frame, track.head(), true)) {
    track.owed = track.patch.inward(*found);
    track.confirmed_s = time_s_;
  }
  return time_s_ - track.confirmed_s < unconfirmed_for_s;
}

void HeadTracker::repay(double moved, double elapsed_s) {
  Track& track = *track_;
  const double owed = gap_between(track.own, track.owed);
  track.is_astray = owed > (track.is_astray ? astray_until : astray_from);
  const double repaid = repaid_share * std::max(0.0, moved - track.doubt) +
                        (track.is_astray ? astray_rate * elapsed_s * owed : 0);
  track.own = part_way(track.own, track.owed, repaid < owed ? repaid / owed : 1);
}

void HeadTracker::steady(double elapsed_s) {
  Track& track = *track_;
  const HeadBox head = track.head();
  for (const auto part : {&HeadBox::middle, &HeadBox::across}) {
    const Point predicted =
        track.shown.*part + std::min(elapsed_s, longest_coasting_s) * track.shown_velocity.*part;
    const Point surprise = head.*part - predicted;
    const FilterGains gains = gains_for(length(surprise) / (track.doubt * head.size()));
    track.shown.*part = predicted + gains.place * surprise;
    track.shown_velocity.*part = track.shown_velocity.*part + (gains.velocity / elapsed_s) * surprise;
  }
}

bool HeadTracker::is_loyal() const {
  return last_ && time_s_ - seen_s_ < loyal_for_s;
}

std::optional<HeadBox> HeadTracker::confirm(ColourView frame, const HeadBox& expected, bool known) {
  ++detections_;
  return detector_.confirm(frame, expected, known);
}

std::optional<HeadBox> HeadTracker::sweep(ColourView frame, int number) {
  ++detections_;
  std::vector<HeadBox> suspects = detector_.suspects(frame, number);
  if (is_loyal()) {
    const double reach = loyal_within + loyal_speed * (time_s_ - seen_s_);
    const auto gap = [&](const HeadBox& suspect) { return gap_between(*last_, suspect); };
    std::erase_if(suspects, [&](const HeadBox& suspect) { return gap(suspect) > reach; });
    sort_rising(suspects, gap);
  }
  suspects.resize(std::min(suspects.size(), most_suspects));
  for (const HeadBox& suspect : suspects) {
    if (const std::optional<HeadBox> found = confirm(frame, suspect, false)) {
      return found;
    }
  }
  return std::nullopt;
}

// After the first frame, each search tries one sweep, and every other one is the plain one.
std::optional<HeadBox> HeadTracker::search(ColourView frame) {
  if (!is_loyal() && searches_ > 0 && time_s_ - searched_s_ < search_every_s) {
    return std::nullopt;
  }
  searched_s_ = time_s_;
  if (track_ && !loss_) {
    loss_ = Loss{*last_, time_s_, time_s_};
  }
  std::optional<HeadBox> found;
  if (const unsigned turn = searches_++; turn == 0) {
    for (int number = 0; number < HeadDetector::sweeps && !found; ++number) {
      found = sweep(frame, number);
    }
  } else if (track_) {
    found = confirm(frame, track_->head(), true);
    found = found ? found : sweep(frame, 0);
  } else if (turn % 2 == 0) {
    found = sweep(frame, 0);
  } else {
    found =
        is_loyal() ? confirm(frame, *last_, false) : sweep(frame, 1 + turn / 2 % (HeadDetector::sweeps - 1));
  }
  return found;
}

}  // namespace feltwork::vision
