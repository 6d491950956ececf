// From the bytes of a TUIO 1.1 or 2.0 packet to the frames that it holds.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "devices/tuio/state.h"

namespace feltwork::devices {

class OscMessage;

// Each has frame numbers of its own. TUIO 1.1 has one for each kind of thing, and 2.0 one for them all.
enum class TuioProfile { objects, cursors, blobs, tuio2 };

enum class TuioKind { object, cursor, blob };

struct TuioUpdate {
  TuioKind kind;
  TuioThing thing;
};

// A frame, or the part of one that fitted a packet.
struct TuioFrame {
  TuioProfile profile = TuioProfile::objects;
  std::string_view source;
  std::optional<std::int64_t> number;  // none for a repeat of the current state
  bool lists_alive = false;
  std::vector<std::int32_t> alive;
  std::vector<TuioUpdate> updates;
};

// Keeps its working memory between packets, and nothing else.
class TuioDecoder {
 public:
  // None for a packet that is damaged anywhere. Other messages and profiles are passed over, and so is an
  // update that gives no finite place. The frames point into the packet, and hold until the next call.
  std::span<TuioFrame> decode(std::string_view packet);

 private:
  bool read_bundle(std::string_view bundle, int depth);
  bool read_message(OscMessage message);
  bool read_tuio1(OscMessage& message, TuioProfile profile, TuioKind kind);
  bool read_tuio2(OscMessage& message, std::string_view name);
  TuioFrame& draft(TuioProfile profile) { return drafts_[static_cast<std::size_t>(profile)]; }
  void finish(TuioProfile profile);

  std::array<TuioFrame, 4> drafts_;  // by profile, since one bundle may mix them
  bool has_tuio2_draft_ = false;
  std::array<TuioFrame, 16> frames_;  // any more in one packet are left out
  std::size_t frame_count_ = 0;
};

}  // namespace feltwork::devices
