#include "vision/targets/rating.h"

#include <algorithm>
#include <numeric>

#include "vision/targets/landmarks.h"

namespace feltwork::vision {
namespace {

constexpr double judged_side_px = 280;  // about as a seated player's phone sees it
constexpr int min_features = 10;
constexpr int good_strength = 60;  // still there when the light is halved
constexpr int cells_across = 6;
constexpr double wanted_per_cell = 5;
constexpr double plain_cover = 0.6;
constexpr double faint_share = 0.4;      // of the cover that its weak features would give
constexpr double lopsided_share = 0.17;  // of the picture's size, from its middle to that of its features
constexpr double twin_likeness = 0.96;
constexpr double repeating_share = 0.4;
constexpr double tiny_side_px = 200;
constexpr double narrow_ratio = 3;

struct Wording {
  std::string_view key;
  std::string_view sentence;
};

constexpr std::array<Wording, 6> wordings{{
    {"plain", "Much of it is plain. Choose a picture with detail all over."},
    {"repeating", "Its pattern repeats, so one part can be taken for another."},
    {"one_corner", "Its detail lies to one side, and one hand can hide it all."},
    {"tiny", "It has few pixels. Use a larger copy."},
    {"faint", "Its contrast is low, so it will be lost in dim light."},
    {"narrow", "It is long and narrow, so the table will rock about its length."},
}};

Point share_of(const Box& box, Point place) {
  return {(place.x - box.low.x) / box.size().x, (place.y - box.low.y) / box.size().y};
}

// The share of the picture that has enough features of this strength, leaving out what is ignored.
double cover_of(const Picture& picture, const View& view, int strength) {
  std::array<int, std::size_t{cells_across} * cells_across> counts{};
  for (std::size_t index = 0; index < view.landmarks.size(); ++index) {
    const Point cell = cells_across * share_of(picture.box(), view.landmarks[index].place);
    counts[static_cast<int>(cell.y) * cells_across + static_cast<int>(cell.x)] +=
        view.strengths[index] >= strength;
  }
  const Point size = (1.0 / cells_across) * picture.box().size();
  double cover = 0;
  for (int row = 0; row < cells_across; ++row) {
    for (int column = 0; column < cells_across; ++column) {
      const Point low = picture.box().low + Point{column * size.x, row * size.y};
      const Box cell{low, low + size};
      const double used = 1 - overlap(cell, picture.ignored()).area() / cell.area();
      cover += std::min(used, counts[row * cells_across + column] / wanted_per_cell);
    }
  }
  return cover / counts.size() / picture.used_share();
}

bool is_lopsided(const Picture& picture, const View& view) {
  Point sum;
  double total = 0;
  for (std::size_t index = 0; index < view.landmarks.size(); ++index) {
    const double weight = std::min(view.strengths[index], good_strength);
    sum = sum + weight * share_of(picture.box(), view.landmarks[index].place);
    total += weight;
  }
  return length((1 / total) * sum - Point{0.5, 0.5}) > lopsided_share;
}

double share_with_twins(const View& view) {
  const auto has_twin = [&](const Descriptor& own) {
    return std::ranges::any_of(view.descriptors, [&](const Descriptor& other) {
      return &other != &own && std::inner_product(own.begin(), own.end(), other.begin(), 0) >
                                   twin_likeness * descriptor_length * descriptor_length;
    });
  };
  return static_cast<double>(std::ranges::count_if(view.descriptors, has_twin)) / view.descriptors.size();
}

}  // namespace

std::string_view key_of(Advice advice) {
  return wordings[static_cast<int>(advice)].key;
}

std::string_view sentence_for(Advice advice) {
  return wordings[static_cast<int>(advice)].sentence;
}

std::optional<Rating> rate(const Picture& picture) {
  const auto [shorter, longer] = std::minmax({picture.box().size().x, picture.box().size().y});
  KeypointDetector detector;
  const double side_px = std::min(judged_side_px, std::sqrt(shorter * longer));
  const View view = view_of(picture, side_px, {1, 0}, 1, detector);
  if (std::ssize(view.landmarks) < min_features) {
    return std::nullopt;
  }
  const double cover = cover_of(picture, view, good_strength);
  const double weak_cover = cover_of(picture, view, 0);
  const double twins = share_with_twins(view);
  const bool faint = cover < faint_share * weak_cover;
  const bool tiny = shorter < tiny_side_px;
  Rating rating;
  for (const auto& [applies, advice] :
       {std::pair{!tiny && (faint ? weak_cover : cover) < plain_cover, Advice::plain},
        {twins > repeating_share, Advice::repeating},
        {is_lopsided(picture, view), Advice::one_corner},
        {tiny, Advice::tiny},
        {faint, Advice::faint},
        {longer > narrow_ratio * shorter, Advice::narrow}}) {
    if (applies) {
      rating.advice.push_back(advice);
    }
  }
  const double distinct = std::min(1.0, (1 - twins) / (1 - repeating_share));
  const int ceiling = Rating::most_stars - static_cast<int>(rating.advice.size());
  rating.stars = std::max(0, std::min<int>(ceiling, (Rating::most_stars + 1) * cover * distinct));
  return rating;
}

}  // namespace feltwork::vision
