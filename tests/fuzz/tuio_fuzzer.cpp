// libFuzzer's entry. An input is a series of TUIO packets for one receiver.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>

#include "devices/tuio/receiver.h"
#include "tests/devices/packets.h"

namespace {

using namespace feltwork::devices;
using namespace feltwork::tests;

constexpr std::string_view between_packets = "|||";

bool is_sound(const std::vector<TuioThing>& things) {
  const auto is_finite = [](const TuioThing& thing) {
    return std::isfinite(thing.x) && std::isfinite(thing.y) && std::isfinite(thing.angle);
  };
  const auto is_out_of_order = [](const TuioThing& one, const TuioThing& next) {
    return std::tie(one.source, one.session) >= std::tie(next.source, next.session);
  };
  return std::ranges::all_of(things, is_finite) &&
         std::ranges::adjacent_find(things, is_out_of_order) == things.end();
}

std::string sound_packets() {
  std::string packets;
  for (const std::string& packet : {everything_in_tuio1(), everything_in_tuio2(),
                                    bundle({objects_frame(2, {1, 3}, {{3, 7, 0.5F}}, "")})}) {
    packets += packet;
    packets += between_packets;
  }
  return packets;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

// Starts from sound packets, which chance would take long to find.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                               unsigned /*seed*/) {
  if (size < bundle({}).size()) {
    size = sound_packets().copy(reinterpret_cast<char*>(bytes), room);
  }
  return LLVMFuzzerMutate(bytes, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view input{reinterpret_cast<const char*>(bytes), size};
  TuioReceiver receiver;
  for (std::size_t start = 0; start < size;) {
    const std::size_t end = std::min(input.find(between_packets, start), size);
    const std::vector<char> packet(bytes + start, bytes + end);  // alone, so that a read past it is caught
    const TuioState before = receiver.state();
    const bool is_taken = receiver.take({packet.data(), packet.size()});
    const TuioState& after = receiver.state();
    if ((!is_taken && after != before) || !is_sound(after.objects) || !is_sound(after.cursors) ||
        !is_sound(after.blobs)) {
      std::abort();
    }
    start = end + between_packets.size();
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
