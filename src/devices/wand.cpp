#include "devices/wand.h"

#include <cmath>

#include "devices/motion/stroke.h"
#include "rules/dhg/measures.h"

namespace feltwork::devices {

using rules::Range;

namespace {

constexpr double remembered_s = 8;
constexpr double poorest_stroke = 0.3;

int as_measure(double share) {
  return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * rules::dhg::best_measure));
}

std::vector<vision::Point> path_of(const world::Node& gesture) {
  const std::vector<std::string_view> words = world::words_of(gesture.text("path"_n));
  const auto number = [&](std::size_t place) {
    return static_cast<double>(world::read_value(words[place]).integer());
  };
  std::vector<vision::Point> path;
  for (std::size_t place = 0; place + 1 < words.size(); place += 2) {
    path.push_back({number(place), number(place + 1)});
  }
  return path;
}

}  // namespace

void Wand::teach(std::span<const Example> examples) {
  gestures_ = examples.empty() ? nullptr : std::make_shared<const Gestures>(examples);
  spotter_.reset();
}

void Wand::learn(std::string gesture) {
  if (gesture != learning_) {
    learning_ = std::move(gesture);
    recorder_.reset();
    spotter_.reset();
  }
}

Wand::News Wand::take(double hz, std::span<const Sample> samples, Millis time) {
  if (std::exchange(hz_, hz) != hz) {
    recorder_.reset();
    spotter_.reset();
    meter_.reset();
  }
  News news;
  if (!learning_.empty()) {
    if (std::optional<Trace> trace = (recorder_ ? *recorder_ : recorder_.emplace(hz)).take(samples)) {
      ++tries_;
      latest_ = {};
      show_shape(*trace);
      news.example = Example{std::exchange(learning_, {}), std::move(*trace)};
    }
    return news;
  }
  if (const std::optional<double> force = (meter_ ? *meter_ : meter_.emplace(hz)).take(samples)) {
    ++tries_;
    news.force = as_measure(*force);
    latest_.set({"force"_n, *news.force});
  }
  if (!gestures_) {
    return news;
  }
  if (!spotter_) {
    spotter_.emplace(gestures_, hz);
    recent_.clear();
    spotted_ = 0;
  }
  recent_.erase(recent_.begin(), recent_.end() - std::min(std::ssize(recent_),
                                                          static_cast<std::ptrdiff_t>(remembered_s * hz)));
  recent_.insert(recent_.end(), samples.begin(), samples.end());
  spotted_ += std::ssize(samples);
  for (const Match& match : spotter_->take(samples)) {
    news.has_gesture = true;
    add_sign(match.gesture, match.quality, time - std::llround(1000 * (spotted_ / hz - match.end_s)));
    show_shape(stretch(match));
  }
  return news;
}

Wand::News Wand::take(std::span<const vision::Point> stroke, const world::Tree& game, Millis time) {
  std::string best;
  double highest = poorest_stroke;
  for (const world::NodeId id : game[world::root].children) {
    const double quality = game[id].kind == "gesture"_n ? stroke_quality(path_of(game[id]), stroke) : 0;
    if (quality > highest) {
      best = game[id].name.text();
      highest = quality;
    }
  }
  latest_ = {};
  if (best.empty()) {
    ++tries_;
  } else {
    add_sign(best, highest, time);
  }
  return {.has_gesture = !best.empty()};
}

void Wand::start_afresh() {
  chain_.clear();
  spotter_.reset();
  meter_.reset();
}

Answer Wand::spell_among(const rules::Actions& offers, bool has_paused) const {
  rules::Actions complete;
  std::size_t longest = 1;
  std::size_t growing = 0;  // the most gestures drawn of a spell that needs more
  for (const rules::Action& offer : offers) {
    const auto range = std::ranges::find(offer.ranges, Range::By::gestures, &Range::by);
    const auto gestures =
        world::words_of(range != offer.ranges.end() ? std::string_view{range->gestures} : "");
    for (std::size_t drawn = 1; drawn < gestures.size(); ++drawn) {
      growing =
          ends_with(std::span{gestures}.first(drawn), range->within_ms) ? std::max(growing, drawn) : growing;
    }
    if (gestures.size() < longest || !ends_with(gestures, range->within_ms)) {
      continue;
    }
    if (std::exchange(longest, gestures.size()) < gestures.size()) {
      complete.clear();
    }
    double sum = 0;
    for (const Sign& sign : std::span{chain_}.last(longest)) {
      sum += sign.quality;
    }
    complete.emplace_back(offer).fields.set({range->field, std::lround(sum / static_cast<double>(longest))});
  }
  return has_paused || growing < longest ? only_one(complete) : Answer{};
}

world::Attributes Wand::readings() const {
  world::Attributes readings = latest_;
  std::string chain;
  for (const Sign& sign : chain_) {
    chain += (chain.empty() ? "" : " ") + sign.gesture;
  }
  if (tries_ > 0) {
    readings.set({"tries"_n, tries_});
  }
  if (!chain.empty()) {
    readings.set({"chain"_n, chain});
  }
  if (!learning_.empty()) {
    readings.set({"learning"_n, learning_});
  }
  return readings;
}

void Wand::add_sign(const std::string& gesture, double quality, Millis time) {
  if (chain_.size() == rules::dhg::longest_chain) {
    chain_.erase(chain_.begin());
  }
  chain_.push_back({gesture, as_measure(quality), time});
  ++tries_;
  latest_.set({"gesture"_n, gesture});
  latest_.set({"quality"_n, chain_.back().quality});
}

void Wand::show_shape(const Trace& trace) {
  std::string shape;
  for (const vision::Point point : shape_of(trace)) {
    shape += (shape.empty() ? "" : " ") + std::to_string(std::lround(point.x)) + " " +
             std::to_string(std::lround(point.y));
  }
  latest_.set({"shape"_n, shape});
}

Trace Wand::stretch(const Match& match) const {
  const auto sample_at = [&](double seconds) {
    return recent_.end() -
           std::clamp<std::int64_t>(spotted_ - std::llround(seconds * hz_), 0, std::ssize(recent_));
  };
  return {hz_, {sample_at(match.start_s), sample_at(match.end_s)}};
}

// The time runs from the end of the first gesture, since a stroke on screen has no known start.
bool Wand::ends_with(std::span<const std::string_view> gestures, int within_ms) const {
  if (gestures.size() > chain_.size()) {
    return false;
  }
  const std::span<const Sign> tail = std::span{chain_}.last(gestures.size());
  return std::ranges::equal(tail, gestures, {}, &Sign::gesture) &&
         tail.back().time - tail.front().time <= within_ms;
}

}  // namespace feltwork::devices
