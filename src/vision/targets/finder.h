// Searches a whole frame for targets, knowing nothing of where they were before.
#pragma once

#include "vision/targets/alignment.h"
#include "vision/targets/target.h"

namespace feltwork::vision {

// Keeps its working memory between frames. Use one for each thread.
class TargetFinder {
 public:
  // Copies the frame. One with a side under 16 pixels, or beyond `within_size_limit`, shows nothing.
  void look_at(GreyView frame);

  // Searches that frame. Its features are worked out once, however many targets are asked for.
  std::optional<Alignment> find(const Target& target);

  bool has_frame() const { return has_frame_; }
  const Pyramid& frame() const { return frame_; }

 private:
  std::span<const Feature> features_of(int level);

  Pyramid frame_;
  bool has_frame_ = false;
  KeypointDetector detector_;
  std::vector<std::optional<std::vector<Feature>>> features_;  // by level
};

}  // namespace feltwork::vision
