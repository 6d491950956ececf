// A wand: its movements as gestures and swings, and its gestures as spells.
#pragma once

#include <deque>

#include "devices/answers.h"
#include "devices/motion/recorder.h"
#include "devices/motion/spotter.h"
#include "devices/motion/swing.h"
#include "vision/geometry/point.h"

namespace feltwork::devices {

class Wand {
 public:
  using Millis = std::int64_t;

  // What one batch of samples, or one stroke, came to.
  struct News {
    bool has_gesture = false;
    std::optional<int> force;
    std::optional<Example> example;
  };

  void teach(std::span<const Example> examples);

  // The next movement is an example of this gesture. An empty name calls that off.
  void learn(std::string gesture);

  News take(double hz, std::span<const Sample> samples, Millis time);

  // On screen, against the game's own shapes.
  News take(std::span<const vision::Point> stroke, const world::Tree& game, Millis time);

  // What has been drawn so far, or is being drawn, answers no later question.
  void start_afresh();
  void break_chain() { chain_.clear(); }

  // Until the hand has paused, it holds back a spell that could be growing into a longer one.
  Answer spell_among(const rules::Actions& offers, bool has_paused) const;

  // Its readings, as docs/world.md has them.
  world::Attributes readings() const;

 private:
  struct Sign {
    std::string gesture;
    int quality = 0;
    Millis time = 0;
  };

  void add_sign(const std::string& gesture, double quality, Millis time);
  void show_shape(const Trace& trace);
  Trace stretch(const Match& match) const;
  bool ends_with(std::span<const std::string_view> gestures, int within_ms) const;

  std::shared_ptr<const Gestures> gestures_;
  double hz_ = 0;
  std::optional<Spotter> spotter_;
  std::optional<SwingMeter> meter_;
  std::optional<Recorder> recorder_;
  std::string learning_;
  std::deque<Sample> recent_;
  std::int64_t spotted_ = 0;  // samples that the spotter has had
  std::vector<Sign> chain_;
  world::Attributes latest_;
  int tries_ = 0;
};

}  // namespace feltwork::devices
