#include "vision/targets/descriptor_index.h"

#include <algorithm>
#include <functional>
#include <numeric>

#ifndef FELTWORK_DESCRIPTOR_INDEX_ONCE
#define FELTWORK_DESCRIPTOR_INDEX_ONCE
namespace feltwork::vision {
namespace {

constexpr int max_groups = 256;

// A product in the upper half and a place in the lower, so that the greatest key names the best place.
using Key = std::int32_t;

constexpr int place_of(Key key) {
  return key & UINT16_MAX;
}

}  // namespace
}  // namespace feltwork::vision
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/descriptor_index.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Sums = hn::CappedTag<Key, DescriptorBlock::count>;
using Shorts = hn::Repartition<std::int16_t, Sums>;
using Vector = hn::Vec<Sums>;

constexpr int groups_read = 4;
constexpr int pairs = descriptor_size / 2;

// Each pair of the query's numbers, in every lane.
using Query = std::array<hn::Vec<Shorts>, pairs>;

HWY_INLINE Query spread(const Descriptor& descriptor) {
  Query query;
  for (int pair = 0; pair < pairs; ++pair) {
    const Key both = descriptor[2 * pair + 1] * (1 << 16) | static_cast<std::uint16_t>(descriptor[2 * pair]);
    query[pair] = hn::BitCast(Shorts(), hn::Set(Sums(), both));
  }
  return query;
}

HWY_INLINE Vector keys_at(const DescriptorBlock* blocks, unsigned place, const Query& query) {
  const Sums d;
  const std::int8_t* numbers =
      &blocks[place / DescriptorBlock::count].numbers[place % DescriptorBlock::count * 2];
  auto sum = hn::Zero(d);
  auto other_sum = hn::Zero(d);
#pragma GCC unroll 16
  for (int pair = 0; pair < pairs; ++pair) {
    const auto bytes =
        hn::LoadU(hn::Rebind<std::int8_t, Shorts>(), numbers + 2 * DescriptorBlock::count * pair);
    sum = hn::ReorderWidenMulAccumulate(d, hn::PromoteTo(Shorts(), bytes), query[pair], sum, other_sum);
  }
  const auto places = hn::Add(hn::Iota(d, 0), hn::Set(d, place));
  return hn::Or(hn::ShiftLeft<16>(hn::RearrangeToOddPlusEven(sum, other_sum)), places);
}

HWY_INLINE Key best_between(const DescriptorBlock* blocks, int first, int end, const Query& query) {
  const Sums d;
  auto best = hn::Set(d, INT32_MIN);
  for (int place = first * DescriptorBlock::count; place < end * DescriptorBlock::count;
       place += hn::Lanes(d)) {
    best = hn::Max(best, keys_at(blocks, place, query));
  }
  return hn::GetLane(hn::MaxOfLanes(d, best));
}

int nearest_place(std::span<const DescriptorBlock> blocks, const Descriptor& descriptor) {
  return place_of(best_between(blocks.data(), 0, blocks.size(), spread(descriptor)));
}

Key search_groups(std::span<const DescriptorBlock> centres, const DescriptorBlock* members,
                  const int* first_blocks, const Descriptor& descriptor) {
  const Sums d;
  const Query query = spread(descriptor);
  const int groups = centres.size() * DescriptorBlock::count;
  std::array<Key, max_groups> keys;
  for (int group = 0; group < groups; group += hn::Lanes(d)) {
    hn::StoreU(keys_at(centres.data(), group, query), d, &keys[group]);
  }
  std::array<Key, groups_read> likeliest;
  auto taken = hn::Set(d, INT32_MAX);
  for (Key& key : likeliest) {
    auto next = hn::Set(d, INT32_MIN);
    for (int group = 0; group < groups; group += hn::Lanes(d)) {
      const auto offered = hn::LoadU(d, &keys[group]);
      next = hn::Max(next, hn::IfThenElse(hn::Lt(offered, taken), offered, hn::Set(d, INT32_MIN)));
    }
    taken = hn::MaxOfLanes(d, next);
    key = hn::GetLane(taken);
  }
  Key best = INT32_MIN;
  for (const Key key : likeliest) {
    best = std::max(
        best, best_between(members, first_blocks[place_of(key)], first_blocks[place_of(key) + 1], query));
  }
  return best;
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(nearest_place);
HWY_EXPORT(search_groups);

namespace {

constexpr int block_size = DescriptorBlock::count;
constexpr int usual_group_size = 64;
constexpr int regroupings = 4;
constexpr int samples_per_group = 24;

static_assert(DescriptorIndex::max_size + max_groups * block_size <= UINT16_MAX);

void put(std::span<DescriptorBlock> blocks, int place, const Descriptor& descriptor) {
  for (int index = 0; index < descriptor_size; ++index) {
    blocks[place / block_size].numbers[2 * (index / 2 * block_size + place % block_size) + index % 2] =
        descriptor[index];
  }
}

using Sum = std::array<int, descriptor_size>;

Descriptor direction_of(const Sum& sum) {
  const double size = std::sqrt(
      std::inner_product(sum.begin(), sum.end(), sum.begin(), 1.0, std::plus(), std::multiplies<double>()));
  Descriptor descriptor;
  std::ranges::transform(sum, descriptor.begin(),
                         [&](int part) { return static_cast<std::int8_t>(descriptor_length * part / size); });
  return descriptor;
}

std::vector<DescriptorBlock> find_centres(std::span<const Descriptor> descriptors) {
  const int count = descriptors.size();
  std::vector<DescriptorBlock> centres(std::clamp(count / usual_group_size, block_size, max_groups) /
                                       block_size);
  const int groups = centres.size() * block_size;
  for (int group = 0; group < groups; ++group) {
    put(centres, group, descriptors[group * count / groups]);
  }
  const int step = 1 + count / (groups * samples_per_group);
  for (int round = 0; round < regroupings; ++round) {
    std::vector<Sum> sums(groups);
    for (int number = round % step; number < count; number += step) {
      Sum& sum = sums[HWY_DYNAMIC_DISPATCH(nearest_place)(centres, descriptors[number])];
      std::ranges::transform(sum, descriptors[number], sum.begin(), std::plus());
    }
    for (int group = 0; group < groups; ++group) {
      put(centres, group, direction_of(sums[group]));
    }
  }
  return centres;
}

}  // namespace

DescriptorIndex::DescriptorIndex(std::span<const Descriptor> descriptors)
    : centres_(find_centres(descriptors)) {
  std::vector<std::vector<std::uint16_t>> groups(centres_.size() * block_size);
  for (std::size_t number = 0; number < descriptors.size(); ++number) {
    groups[HWY_DYNAMIC_DISPATCH(nearest_place)(centres_, descriptors[number])].push_back(number);
  }
  for (const std::vector<std::uint16_t>& group : groups) {
    first_blocks_.push_back(members_.size());
    members_.resize(members_.size() + (group.size() + block_size - 1) / block_size);
    for (const std::uint16_t number : group) {
      put(members_, numbers_.size(), descriptors[number]);
      numbers_.push_back(number);
    }
    numbers_.resize(members_.size() * block_size);
  }
  first_blocks_.push_back(members_.size());
}

Neighbour DescriptorIndex::nearest(const Descriptor& query) const {
  const Key key = HWY_DYNAMIC_DISPATCH(search_groups)(centres_, members_.data(), first_blocks_.data(), query);
  return {numbers_[place_of(key)], (key >> 16) / float{descriptor_length * descriptor_length}};
}

}  // namespace feltwork::vision
#endif
