#include "devices/motion/warping.h"

#include <algorithm>

#include "devices/motion/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "devices/motion/warping.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::devices::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, Warper::lanes>;
using Vector = hn::Vec<Floats>;
using Block = Warper::Block;

constexpr int slack_points = 6;
constexpr float stall_cost = 0.1F;
constexpr float unreachable = 1e9F;
constexpr float opposite_cosine = -0.5F;

HWY_INLINE Vector load(const Block::Lanes& lanes, int lane) {
  return hn::Load(Floats(), lanes.data() + lane);
}

HWY_INLINE Vector all(float value) {
  return hn::Set(Floats(), value);
}

HWY_INLINE Vector dot_each(const Block::Vectors& a, int lane, Vector x, Vector y, Vector z) {
  return hn::MulAdd(load(a[0], lane), x, hn::MulAdd(load(a[1], lane), y, hn::Mul(load(a[2], lane), z)));
}

// The rows of a matrix in each lane.
using Turns = std::array<Block::Vectors, 3>;

// The least turn from `up` to each lane's gravity. Where the two are near opposite, one phone reports every
// axis negated, so the matrix negates too.
void find_turns(Sample up, const Block& block, int lane, Turns& turns) {
  const std::array from{up.x, up.y, up.z};
  const Vector cosine = dot_each(block.up, lane, all(up.x), all(up.y), all(up.z));
  const Vector sign = hn::IfThenElse(hn::Lt(cosine, all(opposite_cosine)), all(-1), all(1));
  const Vector scale = hn::Div(sign, hn::MulAdd(sign, cosine, all(1)));
  for (int row = 0; row < 3; ++row) {
    const Vector to = load(block.up[row], lane);
    const Vector midway = hn::Mul(scale, hn::MulAdd(sign, all(from[row]), to));
    for (int column = 0; column < 3; ++column) {
      const Vector along = hn::MulAdd(sign, all(from[column]), load(block.up[column], lane));
      const Vector kept = hn::MulAdd(to, all(2 * from[column]), row == column ? sign : all(0));
      hn::Store(hn::NegMulAdd(midway, along, kept), Floats(), turns[row][column].data() + lane);
    }
  }
}

HWY_INLINE Vector turned(const Block::Vectors& row, int lane, Sample sample) {
  return dot_each(row, lane, all(sample.x), all(sample.y), all(sample.z));
}

// Works in half squares, since half the squared difference is two half squares less a dot product.
Vector warp(const Signature& movement, const Block& block, int lane) {
  alignas(Block) Turns turns;
  find_turns(movement.up, block, lane, turns);
  alignas(Block) std::array<Block::Lanes, Signature::size> costs;
  for (Block::Lanes& cost : costs) {
    hn::Store(all(unreachable), Floats(), cost.data() + lane);
  }
  for (int i = 0; i < Signature::size; ++i) {
    const Signature::Point& point = movement.points[i];
    const Vector push_x = turned(turns[0], lane, point.push);
    const Vector push_y = turned(turns[1], lane, point.push);
    const Vector push_z = turned(turns[2], lane, point.push);
    const Vector heading_x = turned(turns[0], lane, point.heading);
    const Vector heading_y = turned(turns[1], lane, point.heading);
    const Vector heading_z = turned(turns[2], lane, point.heading);
    const Vector own = all(half_square(point));
    const int first = std::max(i - slack_points, 0);
    const int last = std::min(i + slack_points, Signature::size - 1);
    Vector diagonal = first > 0 ? load(costs[first - 1], lane) : all(i == 0 ? 0 : unreachable);
    Vector left = all(unreachable);
    for (int j = first; j <= last; ++j) {
      const Block::Point& other = block.points[j];
      const Vector alike = hn::Add(dot_each(other.push, lane, push_x, push_y, push_z),
                                   dot_each(other.heading, lane, heading_x, heading_y, heading_z));
      const Vector cost = hn::Sub(hn::Add(own, load(other.half_square, lane)), alike);
      const Vector above = load(costs[j], lane);
      const Vector stalled = hn::Add(hn::Min(above, left), all(stall_cost / 2));
      left = hn::Add(cost, hn::Min(diagonal, stalled));
      hn::Store(left, Floats(), costs[j].data() + lane);
      diagonal = above;
    }
  }
  return hn::Max(hn::Mul(load(costs.back(), lane), all(2.0F / Signature::size)), all(0));
}

}  // namespace

void warp_all(const Signature& movement, const Block* blocks, std::size_t count, float* distances) {
  for (std::size_t at = 0; at < count; at += hn::Lanes(Floats())) {
    hn::StoreU(warp(movement, blocks[at / Warper::lanes], at % Warper::lanes), Floats(), distances + at);
  }
}

}  // namespace feltwork::devices::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::devices {
namespace {

void put(Sample sample, Warper::Block::Vectors& vectors, std::size_t lane) {
  vectors[0][lane] = sample.x;
  vectors[1][lane] = sample.y;
  vectors[2][lane] = sample.z;
}

}  // namespace

HWY_EXPORT(warp_all);

void Warper::add(const Signature& signature) {
  const std::size_t lane = count_++ % lanes;
  Block& block = lane == 0 ? blocks_.emplace_back() : blocks_.back();
  put(signature.up, block.up, lane);
  for (int at = 0; at < Signature::size; ++at) {
    const Signature::Point& point = signature.points[at];
    put(point.push, block.points[at].push, lane);
    put(point.heading, block.points[at].heading, lane);
    block.points[at].half_square[lane] = half_square(point);
  }
}

std::vector<float> Warper::distances(const Signature& movement) const {
  std::vector<float> result(blocks_.size() * lanes);
  HWY_DYNAMIC_DISPATCH(warp_all)(movement, blocks_.data(), count_, result.data());
  result.resize(count_);
  return result;
}

}  // namespace feltwork::devices
#endif
