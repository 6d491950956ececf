// Reads what a camera sends. Each function refuses what is not as docs/api.md describes it.
#pragma once

#include "surface/camera.h"
#include "surface/viewpoint.h"
#include "world/json.h"

namespace feltwork::net {

constexpr std::size_t largest_frame = 64 * 1024;  // bytes

surface::Frame frame_in(const json::object& body);
std::vector<vision::SeenCard> cards_in(const json::array& cards);
surface::Viewpoint viewpoint_in(const json::object& pose, vision::Point size);
std::optional<vision::Quad> corners_in(const json::object& calibration);

}  // namespace feltwork::net
