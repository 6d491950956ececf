#include "vision/markers/family.h"

#include <algorithm>
#include <array>

namespace feltwork::vision {
namespace {

// Each table names its source and its licence.
constexpr Code tag36h11_codes[] = {
#include "vision/markers/codes/tag36h11.inc"
};
constexpr Code aruco_4x4_codes[] = {
#include "vision/markers/codes/aruco_4x4.inc"
};
constexpr Code aruco_5x5_codes[] = {
#include "vision/markers/codes/aruco_5x5.inc"
};
constexpr Code aruco_6x6_codes[] = {
#include "vision/markers/codes/aruco_6x6.inc"
};

// A smaller ArUco dictionary is the start of the largest one of its size.
constexpr std::array all_families{
    Family{"tag36h11", 6, tag36h11_codes},
    Family{"aruco_4x4_50", 4, {aruco_4x4_codes, 50}},
    Family{"aruco_4x4_100", 4, {aruco_4x4_codes, 100}},
    Family{"aruco_4x4_250", 4, {aruco_4x4_codes, 250}},
    Family{"aruco_4x4_1000", 4, {aruco_4x4_codes, 1000}},
    Family{"aruco_5x5_50", 5, {aruco_5x5_codes, 50}},
    Family{"aruco_5x5_100", 5, {aruco_5x5_codes, 100}},
    Family{"aruco_5x5_250", 5, {aruco_5x5_codes, 250}},
    Family{"aruco_5x5_1000", 5, {aruco_5x5_codes, 1000}},
    Family{"aruco_6x6_50", 6, {aruco_6x6_codes, 50}},
    Family{"aruco_6x6_100", 6, {aruco_6x6_codes, 100}},
    Family{"aruco_6x6_250", 6, {aruco_6x6_codes, 250}},
    Family{"aruco_6x6_1000", 6, {aruco_6x6_codes, 1000}},
};

}  // namespace

std::span<const Family> families() {
  return all_families;
}

const Family& tag36h11() {
  return all_families.front();
}

const Family* find_family(std::string_view name) {
  const auto found = std::ranges::find(all_families, name, &Family::name);
  return found == all_families.end() ? nullptr : &*found;
}

}  // namespace feltwork::vision
