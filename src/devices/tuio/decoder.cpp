#include "devices/tuio/decoder.h"

#include <cmath>

#include "devices/tuio/osc_message.h"

namespace feltwork::devices {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view bundle_mark = "#bundle\0"sv;
constexpr std::string_view tuio2_prefix = "/tuio2/";
constexpr std::size_t bundle_head_bytes = 16;  // the mark and a time
constexpr int deepest_bundle = 4;

// Takes a size and that many bytes off the front. Gives nothing if they are not there in whole words.
std::string_view take_element(std::string_view& rest) {
  constexpr std::size_t word = sizeof(std::uint32_t);
  if (rest.size() < word) {
    return {};
  }
  const std::size_t size = boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(rest.data()));
  if (size > rest.size() - word || size % word != 0) {
    return {};
  }
  const std::string_view element = rest.substr(word, size);
  rest.remove_prefix(word + size);
  return element;
}

void clear(TuioFrame& frame) {
  frame.source = {};
  frame.number.reset();
  frame.lists_alive = false;
  frame.alive.clear();
  frame.updates.clear();
}

void read_alive(OscMessage& message, TuioFrame& frame) {
  frame.lists_alive = true;
  frame.alive.clear();
  while (message.has_more()) {
    frame.alive.push_back(message.integer());
  }
}

// Both versions give a place alike. The velocities after it are left unread, so they may be missing.
void read_place(OscMessage& message, TuioKind kind, TuioThing thing, TuioFrame& frame) {
  thing.x = message.number();
  thing.y = message.number();
  if (kind != TuioKind::cursor) {
    thing.angle = message.number();
  }
  if (kind == TuioKind::blob) {
    thing.width = message.number();
    thing.height = message.number();
    thing.area = message.number();
  }
  if (std::isfinite(thing.x + thing.y + thing.angle + thing.width + thing.height + thing.area)) {
    frame.updates.push_back({kind, thing});
  }
}

void read_tuio2_component(OscMessage& message, TuioKind kind, TuioFrame& frame) {
  TuioThing thing{.session = message.integer()};
  if (kind != TuioKind::blob) {
    message.integer();  // the type and the user
    const std::int32_t component = message.integer();
    thing.symbol = kind == TuioKind::object ? component : 0;
  }
  read_place(message, kind, thing, frame);
}

}  // namespace

std::span<TuioFrame> TuioDecoder::decode(std::string_view packet) {
  frame_count_ = 0;
  has_tuio2_draft_ = false;
  for (TuioFrame& frame : drafts_) {
    clear(frame);
  }
  if (!packet.starts_with(bundle_mark) || !read_bundle(packet, 1)) {
    return {};
  }
  // Of a 2.0 frame that takes several packets, only the last has the list that ends it.
  if (has_tuio2_draft_) {
    finish(TuioProfile::tuio2);
  }
  return {frames_.data(), frame_count_};
}

bool TuioDecoder::read_bundle(std::string_view bundle, int depth) {
  if (bundle.size() < bundle_head_bytes) {
    return false;
  }
  for (std::string_view rest = bundle.substr(bundle_head_bytes); !rest.empty();) {
    const std::string_view element = take_element(rest);
    const bool is_sound = element.starts_with(bundle_mark)
                              ? depth < deepest_bundle && read_bundle(element, depth + 1)
                              : read_message(OscMessage{element});
    if (!is_sound) {
      return false;
    }
  }
  return true;
}

bool TuioDecoder::read_message(OscMessage message) {
  const std::string_view address = message.address();
  if (address == "/tuio/2Dobj") {
    return read_tuio1(message, TuioProfile::objects, TuioKind::object);
  }
  if (address == "/tuio/2Dcur") {
    return read_tuio1(message, TuioProfile::cursors, TuioKind::cursor);
  }
  if (address == "/tuio/2Dblb") {
    return read_tuio1(message, TuioProfile::blobs, TuioKind::blob);
  }
  if (address.starts_with(tuio2_prefix)) {
    return read_tuio2(message, address.substr(tuio2_prefix.size()));
  }
  return address.starts_with('/');
}

bool TuioDecoder::read_tuio1(OscMessage& message, TuioProfile profile, TuioKind kind) {
  TuioFrame& frame = draft(profile);
  const std::string_view command = message.text();
  if (command == "set") {
    TuioThing thing{.session = message.integer()};
    thing.symbol = kind == TuioKind::object ? message.integer() : 0;
    read_place(message, kind, thing, frame);
  } else if (command == "alive") {
    read_alive(message, frame);
  } else if (command == "source") {
    frame.source = message.text();
  } else if (command == "fseq") {
    if (const std::int32_t number = message.integer(); number != -1) {
      frame.number = number;
    }
    finish(profile);
  }
  return message.is_sound();
}

bool TuioDecoder::read_tuio2(OscMessage& message, std::string_view name) {
  TuioFrame& frame = draft(TuioProfile::tuio2);
  if (name == "frm") {
    if (has_tuio2_draft_) {
      finish(TuioProfile::tuio2);
    }
    has_tuio2_draft_ = true;
    if (const auto number = static_cast<std::uint32_t>(message.integer()); number != 0) {
      frame.number = number;
    }
    message.time();
    if (message.has_more()) {
      message.integer();  // the sensor's size
    }
    frame.source = message.has_more() ? message.text() : std::string_view{};
  } else if (!has_tuio2_draft_) {
    return false;
  } else if (name == "tok") {
    read_tuio2_component(message, TuioKind::object, frame);
  } else if (name == "ptr") {
    read_tuio2_component(message, TuioKind::cursor, frame);
  } else if (name == "bnd") {
    read_tuio2_component(message, TuioKind::blob, frame);
  } else if (name == "alv") {
    read_alive(message, frame);
  }
  return message.is_sound();
}

void TuioDecoder::finish(TuioProfile profile) {
  TuioFrame& frame = draft(profile);
  frame.profile = profile;
  if (frame_count_ < frames_.size()) {
    std::swap(frame, frames_[frame_count_++]);
  }
  clear(frame);
}

}  // namespace feltwork::devices
