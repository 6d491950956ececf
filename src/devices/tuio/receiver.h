// Follows any number of TUIO trackers: packets in, what they all see out. No I/O, and no clock of its own.
#pragma once

#include <chrono>
#include <string>

#include "devices/tuio/decoder.h"

namespace feltwork::devices {

// These bound the memory. A further source takes the place of the one heard from least lately.
constexpr std::size_t most_tuio_sources = 32;
constexpr std::size_t most_tuio_things = 2048;  // of each kind, from each source

// Sources are told apart by the peer that their packets come from, and the name that they give.
class TuioReceiver {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // False for a packet that changes nothing because it is damaged, late, or not TUIO.
  bool take(std::string_view packet, std::string_view peer = {}, Time now = {});

  // Hides the things of sources not heard from since then. Should one speak again, those still alive are
  // back, since a tracker need not repeat the place of a thing at rest. True if the state has changed.
  bool hide_silent(Time since);

  // For a peer that has closed its connection. True if the state has changed.
  bool forget(std::string_view peer);

  const TuioState& state() const { return state_; }

 private:
  struct Sequence {
    std::optional<std::int64_t> last_frame;
    std::vector<std::int32_t> alive;  // sorted
  };

  struct Source {
    int number = 0;
    std::string peer;
    std::string name;
    bool speaks_tuio2 = false;
    Time heard;
    bool is_silent = false;
    std::array<Sequence, 3> sequences;             // by kind
    std::array<std::vector<TuioThing>, 3> placed;  // by kind, sorted by session; not all are alive yet
  };

  Source& source_of(const TuioFrame& frame, std::string_view peer);
  bool apply(TuioFrame& frame, Source& source);
  void gather(std::size_t kind);
  bool gather_all();

  TuioDecoder decoder_;
  std::vector<Source> sources_;  // by number
  int next_source_ = 0;
  std::array<bool, 3> is_stale_{};  // by kind: the state is behind the sources
  TuioState state_;
};

}  // namespace feltwork::devices
