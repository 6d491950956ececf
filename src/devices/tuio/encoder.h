// From a frame of moving objects to TUIO packets.
#pragma once

#include <chrono>
#include <span>
#include <string>

#include "devices/tuio/state.h"

namespace feltwork::devices {

enum class TuioVersion { v1_1, v2_0 };

// What an Ethernet frame leaves for UDP over IPv6, and so over IPv4 too.
constexpr std::size_t tuio_datagram_bytes = 1452;

struct MovingObject {
  TuioThing thing;
  float x_speed = 0;  // widths and heights of the surface a second
  float y_speed = 0;
  float spin = 0;  // turns a second
  float acceleration = 0;
  float spin_acceleration = 0;
};

// Only TUIO 2.0 sends this.
struct TuioExposure {
  int width_px = 0;
  int height_px = 0;
  std::chrono::system_clock::time_point time;
};

// Numbers the frames. Each gives every object's place, so that the next frame mends any loss.
class TuioEncoder {
 public:
  TuioEncoder(TuioVersion version, std::string source, std::size_t packet_bytes = tuio_datagram_bytes)
      : version_{version}, source_{std::move(source)}, packet_bytes_{packet_bytes} {}

  // One packet, or several that share a frame number. The list of living sessions cannot be split, so with
  // more than about 200 objects the packets outgrow a datagram, and IP must carry them in fragments.
  std::vector<std::string> encode(std::span<const MovingObject> objects, const TuioExposure& exposure = {});

 private:
  TuioVersion version_;
  std::string source_;
  std::size_t packet_bytes_;
  std::int32_t frame_ = 0;
};

}  // namespace feltwork::devices
