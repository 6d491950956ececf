#include "devices/tuio/encoder.h"

#include <oscpack/osc/OscOutboundPacketStream.h>

#include <algorithm>
#include <limits>

namespace feltwork::devices {
namespace {

using Stream = osc::OutboundPacketStream;
using Objects = std::span<const MovingObject>;

constexpr const char* objects_profile = "/tuio/2Dobj";

// Upper bounds, in either version. The frame's are its messages without the source's name and the sessions.
constexpr std::size_t frame_bytes = 128;
constexpr std::size_t alive_session_bytes = 5;
constexpr std::size_t object_bytes = 80;

constexpr std::size_t fewest_objects_a_packet = 4;
constexpr std::size_t tag_scratch_bytes = 64;  // oscpack drafts a message's type tags at its buffer's end

// Seconds since 1900, with 32 bits of fraction.
osc::TimeTag time_tag(std::chrono::system_clock::time_point time) {
  constexpr std::uint64_t seconds_before_1970 = 2'208'988'800;
  constexpr int fraction_bits = 32;
  const std::uint64_t microseconds = time.time_since_epoch() / std::chrono::microseconds{1};
  const std::uint64_t seconds = microseconds / std::micro::den + seconds_before_1970;
  const std::uint64_t fraction = ((microseconds % std::micro::den) << fraction_bits) / std::micro::den;
  return osc::TimeTag{(seconds << fraction_bits) | fraction};
}

void end_with_motion(Stream& out, const MovingObject& object) {
  out << object.thing.symbol << object.thing.x << object.thing.y << object.thing.angle << object.x_speed
      << object.y_speed << object.spin << object.acceleration << object.spin_acceleration << osc::EndMessage;
}

void end_with_sessions(Stream& out, Objects alive) {
  for (const MovingObject& object : alive) {
    out << object.thing.session;
  }
  out << osc::EndMessage;
}

struct Part {
  std::int32_t frame;
  const char* source;
  Objects alive;
  Objects placed;
  bool is_last;
};

void write_tuio1(Stream& out, const Part& part) {
  out << osc::BeginMessage(objects_profile) << "source" << part.source << osc::EndMessage;
  out << osc::BeginMessage(objects_profile) << "alive";
  end_with_sessions(out, part.alive);
  for (const MovingObject& object : part.placed) {
    out << osc::BeginMessage(objects_profile) << "set" << object.thing.session;
    end_with_motion(out, object);
  }
  out << osc::BeginMessage(objects_profile) << "fseq" << part.frame << osc::EndMessage;
}

void write_tuio2(Stream& out, const Part& part, const TuioExposure& exposure) {
  constexpr osc::int32 no_type_or_user = 0;
  const osc::int32 size = (exposure.width_px << 16) | exposure.height_px;
  out << osc::BeginMessage("/tuio2/frm") << part.frame << time_tag(exposure.time) << size << part.source
      << osc::EndMessage;
  for (const MovingObject& object : part.placed) {
    out << osc::BeginMessage("/tuio2/tok") << object.thing.session << no_type_or_user;
    end_with_motion(out, object);
  }
  if (part.is_last) {
    out << osc::BeginMessage("/tuio2/alv");
    end_with_sessions(out, part.alive);
  }
}

}  // namespace

std::vector<std::string> TuioEncoder::encode(Objects objects, const TuioExposure& exposure) {
  frame_ = frame_ % std::numeric_limits<std::int32_t>::max() + 1;  // 2.0 reserves 0
  const std::size_t fixed_bytes = frame_bytes + source_.size() + alive_session_bytes * objects.size();
  const std::size_t room = packet_bytes_ - std::min(packet_bytes_, fixed_bytes);
  const std::size_t objects_a_packet = std::max(room / object_bytes, fewest_objects_a_packet);

  std::vector<std::string> packets;
  Objects rest = objects;
  do {
    const Objects placed = rest.first(std::min(rest.size(), objects_a_packet));
    rest = rest.subspan(placed.size());
    const Part part{frame_, source_.c_str(), objects, placed, rest.empty()};
    std::string& packet = packets.emplace_back();
    packet.resize(fixed_bytes + object_bytes * placed.size() + objects.size() + tag_scratch_bytes);
    Stream out{packet.data(), packet.size()};
    out << osc::BeginBundleImmediate;
    if (version_ == TuioVersion::v1_1) {
      write_tuio1(out, part);
    } else {
      write_tuio2(out, part, exposure);
    }
    out << osc::EndBundle;
    packet.resize(out.Size());
  } while (!rest.empty());
  return packets;
}

}  // namespace feltwork::devices
