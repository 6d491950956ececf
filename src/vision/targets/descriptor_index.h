// Finds, among tens of thousands of descriptors, those most like a given one.
#pragma once

#include "vision/targets/features.h"

namespace feltwork::vision {

// Sixteen descriptors, interleaved by pairs of numbers, so that each lane sums the products of one.
struct DescriptorBlock {
  static constexpr int count = 16;

  std::array<std::int8_t, std::size_t{count} * descriptor_size> numbers{};
};

struct Neighbour {
  int number = 0;      // in the order that the index was given them
  float likeness = 0;  // the cosine of the angle between the two
};

// Sorts the descriptors into groups of similar ones (k-means). A search reads only the likeliest groups.
class DescriptorIndex {
 public:
  static constexpr int max_size = 60'000;

  DescriptorIndex() = default;
  explicit DescriptorIndex(std::span<const Descriptor> descriptors);

  // Nearly always the very best. The index must not be empty.
  Neighbour nearest(const Descriptor& query) const;

 private:
  std::vector<DescriptorBlock> centres_;
  std::vector<DescriptorBlock> members_;  // group after group
  std::vector<int> first_blocks_;         // of each group, and one more for the end
  std::vector<std::uint16_t> numbers_;    // of each place in `members_`
};

}  // namespace feltwork::vision
