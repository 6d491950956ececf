#include "surface/votes.h"

#include <functional>

namespace feltwork::surface {

using vision::card_faces;
using vision::card_ranks;
using vision::Chances;

namespace {

// What a frame that is certain still leaves to other outcomes.
constexpr float chance_of_any_face = 1e-5F;
constexpr float chance_within_a_rank = 3e-4F;
constexpr float chance_within_a_suit = 1e-4F;
constexpr float chance_of_no_face = 1e-3F;

constexpr float correlation = 0.75F;  // between the errors of two frames
constexpr float least_weight = 0.01F;

// The mean of logarithms would let most frames silence a few that are sure of another face.
constexpr float share_of_the_plain_mean = 0.1F;

template <class Numbers>
float sum_of(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.F);
}

}  // namespace

void Votes::add(const Chances& frame) {
  std::array<float, card_ranks> ranks{};
  std::array<float, vision::card_suits> suits{};
  for (int face = 0; face < card_faces; ++face) {
    ranks[face % card_ranks] += frame[face];
    suits[face / card_ranks] += frame[face];
  }
  const float presence = std::clamp(sum_of(frame), least_weight, 1.F);
  const auto count = [&](int outcome, float chance) {
    sums_[outcome] += presence * chance;
    sums_of_logs_[outcome] += presence * std::log(chance);
  };
  for (int face = 0; face < card_faces; ++face) {
    count(face, frame[face] + chance_of_any_face + chance_within_a_rank * ranks[face % card_ranks] +
                    chance_within_a_suit * suits[face / card_ranks]);
  }
  count(card_faces, 1 - presence + chance_of_no_face);
  weight_ += presence;
}

void Votes::add(const Votes& others) {
  std::ranges::transform(sums_, others.sums_, sums_.begin(), std::plus{});
  std::ranges::transform(sums_of_logs_, others.sums_of_logs_, sums_of_logs_.begin(), std::plus{});
  weight_ += others.weight_;
}

void Votes::fade(float share) {
  const float kept = weight_ * share < least_weight ? 1 : share;
  for (std::size_t outcome = 0; outcome < sums_.size(); ++outcome) {
    sums_[outcome] *= kept;
    sums_of_logs_[outcome] *= kept;
  }
  weight_ *= kept;
}

Chances Votes::pooled() const {
  Chances chances{};
  if (weight_ == 0) {
    return chances;
  }
  const float frames = std::max(weight_, 1.F);
  const float independent_frames = frames / (1 + correlation * (frames - 1));
  Outcomes products{};
  std::ranges::transform(sums_of_logs_, products.begin(),
                         [&](float logs) { return std::exp(independent_frames * logs / weight_); });
  const float all_products = sum_of(products);
  const float all_sums = sum_of(sums_);
  for (int face = 0; face < card_faces; ++face) {
    chances[face] = std::lerp(products[face] / all_products, sums_[face] / all_sums, share_of_the_plain_mean);
  }
  return chances;
}

// Bhattacharyya's coefficient, among the faces alone.
float Votes::likeness(const Chances& frame) const {
  float shared = 0;
  for (int face = 0; face < card_faces; ++face) {
    shared += std::sqrt(sums_[face] * frame[face]);
  }
  const float whole = std::sqrt((sum_of(sums_) - sums_.back()) * sum_of(frame));
  return whole > 0 ? shared / whole : 0;
}

}  // namespace feltwork::surface
