// Snapshots on the wire, as docs/arena.md gives them.
#pragma once

#include <string>

#include "arena/snapshot.h"

namespace feltwork::arena {

// A snapshot as it is sent, worked out once for all clients.
class Packed {
 public:
  explicit Packed(const Snapshot& snapshot);

 private:
  friend class FrameStream;

  struct Record {
    std::uint32_t key = 0;  // the body and the part
    bool is_urgent = false;
    std::array<char, 13> bytes{};
  };

  Tick tick_;
  std::vector<Record> records_;
  std::size_t shot_count_;
  std::size_t bump_count_;
  std::string shots_and_bumps_;
};

// One client's frames. It remembers what the client has, so a snapshot that was skipped is never owed.
class FrameStream {
 public:
  // The number of the last frame that the client has. Any that was not just sent is ignored.
  void acknowledge(int number);

  // Nothing if there is nothing new to tell, or the client is too far behind to be told.
  std::optional<std::string> frame_for(const Packed& packed);

 private:
  std::vector<Packed::Record> sent_;
  std::uint16_t number_ = 0;
  std::uint16_t acknowledged_ = 0;
  std::optional<Tick> last_;
  Tick last_whole_ = 0;
  bool had_shots_ = false;
};

// All of it, for HTTP.
std::string json_text(const Snapshot& snapshot);

}  // namespace feltwork::arena
