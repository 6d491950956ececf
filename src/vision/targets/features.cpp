// Each lane works on one keypoint. The grey is read on rings around it, and each ring is reduced to its first
// few harmonics. Turning the picture only shifts their phases, so one reading gives the direction and the
// descriptor both.
#include "vision/targets/features.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/features.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

constexpr int rings = 4;
constexpr int spokes = 16;
constexpr int max_harmonic = rings + 1;  // the innermost ring keeps two, and each further one keeps one more
constexpr double spoke_radians = 2 * std::numbers::pi / spokes;
constexpr double first_radius_px = 2;
constexpr double ring_gap_px = 2.2;

// Neighbouring rings are much alike, and low harmonics are strong in every picture. Evening both out makes
// each number tell something new.
constexpr double inner_ring_share = 0.6;
constexpr double harmonic_gain = 0.2;
constexpr double mean_weight = 0.7;

using Ring = std::array<Vector, spokes>;
using Rings = std::array<Ring, rings>;
using Numbers = std::array<Vector, descriptor_size>;
using Circle = std::array<Point, spokes>;

struct Complex {
  Vector re;
  Vector im;
};

HWY_INLINE Complex times(const Complex& a, const Complex& b) {
  return {hn::NegMulAdd(a.im, b.im, hn::Mul(a.re, b.re)), hn::MulAdd(a.re, b.im, hn::Mul(a.im, b.re))};
}

Circle unit_circle() {
  Circle circle;
  for (int spoke = 0; spoke < spokes; ++spoke) {
    circle[spoke] = {std::cos(spoke * spoke_radians), std::sin(spoke * spoke_radians)};
  }
  return circle;
}

HWY_INLINE void read_rings(GreyView image, const Circle& circle, Vector x, Vector y, Rings& greys) {
  const Vector middle = bilinear(image, x, y);
  for (int ring = 0; ring < rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const Point step = (first_radius_px + ring * ring_gap_px) * circle[spoke];
      greys[ring][spoke] = hn::Sub(bilinear(image, hn::Add(x, all(step.x)), hn::Add(y, all(step.y))), middle);
    }
  }
}

// Towards the lightest spoke, and between spokes by a parabola.
HWY_INLINE Complex direction_of(const Rings& greys, const Circle& circle) {
  Ring sums = greys[1];
  for (int ring = 2; ring < rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      sums[spoke] = hn::Add(sums[spoke], greys[ring][spoke]);
    }
  }
  const auto light = [&](int spoke) HWY_ATTR {
    return hn::MulAdd(all(2), sums[spoke % spokes],
                      hn::Add(sums[(spoke - 1) % spokes], sums[(spoke + 1) % spokes]));
  };
  Vector best = all(-INFINITY);
  Vector slope = all(0);
  Vector bend = all(1);
  Complex towards{all(1), all(0)};
  for (int spoke = spokes; spoke < 2 * spokes; ++spoke) {
    const Vector here = light(spoke);
    const Vector before = light(spoke - 1);
    const Vector after = light(spoke + 1);
    const auto better = hn::Gt(here, best);
    best = hn::Max(best, here);
    slope = hn::IfThenElse(better, hn::Sub(after, before), slope);
    bend = hn::IfThenElse(better, hn::MulSub(all(2), here, hn::Add(after, before)), bend);
    towards.re = hn::IfThenElse(better, all(circle[spoke - spokes].x), towards.re);
    towards.im = hn::IfThenElse(better, all(circle[spoke - spokes].y), towards.im);
  }
  const Vector sine = hn::Div(hn::Mul(all(spoke_radians / 2), slope), hn::Max(bend, all(1)));
  return times(towards, {hn::Sqrt(hn::NegMulAdd(sine, sine, all(1))), sine});
}

HWY_INLINE Complex harmonic_of(const Ring& ring, const Circle& circle, int harmonic) {
  Complex sum{all(0), all(0)};
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const Point phase = circle[spoke * harmonic % spokes];
    sum.re = hn::MulAdd(ring[spoke], all(phase.x), sum.re);
    sum.im = hn::NegMulAdd(ring[spoke], all(phase.y), sum.im);
  }
  return sum;
}

HWY_INLINE void reduce(const Rings& greys, const Circle& circle, const Complex& direction, Numbers& numbers) {
  int next = 0;
  Complex turn{all(1), all(0)};
  for (int harmonic = 0; harmonic <= max_harmonic; ++harmonic) {
    const Vector weight = all(harmonic == 0 ? mean_weight : 1 + harmonic_gain * (harmonic - 1));
    Complex inner{all(0), all(0)};
    for (int ring = std::max(0, harmonic - 2); ring < rings; ++ring) {
      const Complex own = times(harmonic_of(greys[ring], circle, harmonic), turn);
      numbers[next++] =
          hn::Mul(weight, hn::NegMulAdd(all(harmonic == 0 ? 1 : inner_ring_share), inner.re, own.re));
      if (harmonic > 0) {
        numbers[next++] = hn::Mul(weight, hn::NegMulAdd(all(inner_ring_share), inner.im, own.im));
      }
      inner = own;
    }
    turn = times(turn, direction);
  }
}

HWY_INLINE void store(const Numbers& numbers, const Complex& direction, std::span<Feature> features) {
  Vector squares = all(1);
  for (const Vector& number : numbers) {
    squares = hn::MulAdd(number, number, squares);
  }
  const Vector scale = hn::Div(all(descriptor_length), hn::Sqrt(squares));
  std::array<std::array<std::int32_t, max_lanes>, descriptor_size> rounded;
  for (int index = 0; index < descriptor_size; ++index) {
    hn::StoreU(hn::NearestInt(hn::Mul(numbers[index], scale)), Integers(), rounded[index].data());
  }
  std::array<float, max_lanes> cosines;
  std::array<float, max_lanes> sines;
  hn::StoreU(direction.re, Floats(), cosines.data());
  hn::StoreU(direction.im, Floats(), sines.data());
  for (std::size_t lane = 0; lane < features.size(); ++lane) {
    features[lane].direction = {cosines[lane], sines[lane]};
    for (int index = 0; index < descriptor_size; ++index) {
      features[lane].descriptor[index] = static_cast<std::int8_t>(rounded[index][lane]);
    }
  }
}

void describe_lanes(GreyView image, std::span<Feature> features) {
  const Floats d;
  const Circle circle = unit_circle();
  Rings greys;
  Numbers numbers;
  for (std::size_t first = 0; first < features.size(); first += hn::Lanes(d)) {
    const auto batch = features.subspan(first, std::min(hn::Lanes(d), features.size() - first));
    std::array<float, max_lanes> xs{};
    std::array<float, max_lanes> ys{};
    for (std::size_t lane = 0; lane < batch.size(); ++lane) {
      xs[lane] = batch[lane].place.x;
      ys[lane] = batch[lane].place.y;
    }
    read_rings(image, circle, hn::LoadU(d, xs.data()), hn::LoadU(d, ys.data()), greys);
    const Complex direction = direction_of(greys, circle);
    reduce(greys, circle, direction, numbers);
    store(numbers, direction, batch);
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(describe_lanes);

std::vector<Feature> describe(GreyView smoothed, std::span<const Keypoint> keypoints) {
  std::vector<Feature> features(keypoints.size());
  std::ranges::transform(keypoints, features.begin(),
                         [](const Keypoint& keypoint) { return Feature{.place{keypoint.x, keypoint.y}}; });
  HWY_DYNAMIC_DISPATCH(describe_lanes)(smoothed, features);
  return features;
}

}  // namespace feltwork::vision
#endif
