// Sightings of markers from any number of cameras, merged into one steady stance for each marked body.
#pragma once

#include <functional>
#include <map>

#include "arena/follower.h"
#include "arena/glance.h"

namespace feltwork::arena {

class Track {
 public:
  void measure(const std::string& camera, const Stance& stance, double weight, Tick tick);

  // Takes in what has been measured since the last tick.
  void update(double reach, Tick tick);

  // While it is still, the same from tick to tick.
  Aim aim(Tick tick) const;
  bool is_still() const { return still_at_.has_value(); }
  bool is_steady() const { return updates_ >= steady_after; }
  Tick last_seen() const { return updated_; }

 private:
  static constexpr int steady_after = 3;

  struct Measure {
    Stance stance;
    double weight = 0;
    Tick tick = 0;
  };

  std::optional<Stance> merged(Tick tick);
  void judge_rest(double reach, Tick tick);

  std::map<std::string, Measure> latest_;
  bool has_news_ = false;
  Aim filtered_;
  Tick updated_ = 0;
  int updates_ = 0;
  Stance mean_;  // since it last moved
  int averaged_ = 0;
  Tick moved_ = 0;
  std::optional<Stance> still_at_;
};

class Tracks {
 public:
  // The model of what bears a marker, or null.
  using Bearers = std::function<const Model*(int marker)>;

  void see(const Glance& glance, const Bearers& bearers, Tick tick);

  // Forgets those that have long been out of sight, and gives any that a fixed camera has missed for as long.
  std::vector<int> update(const Bearers& bearers, Tick tick);

  const std::map<int, Track>& by_marker() const { return tracks_; }

 private:
  // One over its height, as the sizes of raised markers show it.
  struct Height {
    double shown = 0;
    double weight = 0;
  };

  struct Camera {
    Tick heard = 0;
    Height height;
    std::map<int, Tick> saw;  // if it is fixed
  };

  static Point3 eye_of(const Glance& glance, const Bearers& bearers, Height& height);

  std::map<int, Track> tracks_;
  std::map<std::string, Camera> cameras_;
};

}  // namespace feltwork::arena
