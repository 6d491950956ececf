#include "devices/tuio/receiver.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace feltwork::devices {
namespace {

constexpr std::array lists_by_kind{&TuioState::objects, &TuioState::cursors, &TuioState::blobs};
constexpr std::size_t longest_source_name = 256;

// A frame further behind than this means that the tracker has started again.
constexpr std::int64_t latest_frame = 100;

struct KindRange {
  std::size_t first;
  std::size_t end;
};

KindRange kinds_in(TuioProfile profile) {
  const auto kind = static_cast<std::size_t>(profile);
  return profile == TuioProfile::tuio2 ? KindRange{0, lists_by_kind.size()} : KindRange{kind, kind + 1};
}

bool is_late(std::optional<std::int64_t> number, std::optional<std::int64_t> last) {
  return number && last && *number < *last && *last - *number <= latest_frame;
}

// Tells whether each of a rising series of sessions is in a sorted list, in one pass over it.
auto listed_in(const std::vector<std::int32_t>& alive) {
  return [next = alive.begin(), end = alive.end()](std::int32_t session) mutable {
    while (next != end && *next < session) {
      ++next;
    }
    return next != end && *next == session;
  };
}

void place(std::vector<TuioThing>& things, const TuioThing& thing) {
  const auto at = std::ranges::lower_bound(things, thing.session, {}, &TuioThing::session);
  if (at != things.end() && at->session == thing.session) {
    *at = thing;
  } else if (things.size() < most_tuio_things) {
    things.insert(at, thing);
  }
}

}  // namespace

bool TuioReceiver::take(std::string_view packet, std::string_view peer, Time now) {
  bool is_taken = false;
  for (TuioFrame& frame : decoder_.decode(packet)) {
    Source& source = source_of(frame, peer);
    if (apply(frame, source)) {
      is_taken = true;
      source.heard = now;
      if (std::exchange(source.is_silent, false)) {
        is_stale_.fill(true);
      }
    }
  }
  for (std::size_t kind = 0; kind < is_stale_.size(); ++kind) {
    if (is_stale_[kind]) {
      gather(kind);
    }
  }
  return is_taken;
}

bool TuioReceiver::hide_silent(Time since) {
  for (Source& source : sources_) {
    if (source.heard < since) {
      source.is_silent = true;
      for (Sequence& sequence : source.sequences) {
        sequence.last_frame.reset();  // it may be starting again
      }
    }
  }
  return gather_all();
}

bool TuioReceiver::forget(std::string_view peer) {
  std::erase_if(sources_, [&](const Source& source) { return source.peer == peer; });
  return gather_all();
}

TuioReceiver::Source& TuioReceiver::source_of(const TuioFrame& frame, std::string_view peer) {
  const std::string_view name = frame.source.substr(0, longest_source_name);
  const bool speaks_tuio2 = frame.profile == TuioProfile::tuio2;
  for (Source& source : sources_) {
    if (source.speaks_tuio2 == speaks_tuio2 && source.name == name && source.peer == peer) {
      return source;
    }
  }
  if (sources_.size() == most_tuio_sources) {
    sources_.erase(std::ranges::min_element(sources_, {}, &Source::heard));
    is_stale_.fill(true);
  }
  next_source_ %= std::numeric_limits<int>::max();
  return sources_.emplace_back(Source{next_source_++, std::string{peer}, std::string{name}, speaks_tuio2});
}

bool TuioReceiver::apply(TuioFrame& frame, Source& source) {
  const auto [first, end] = kinds_in(frame.profile);
  std::optional<std::int64_t>& last_frame = source.sequences[first].last_frame;
  if (is_late(frame.number, last_frame)) {
    return false;
  }
  if (frame.number) {
    last_frame = frame.number;
  }
  for (auto& [kind, thing] : frame.updates) {
    thing.source = source.number;
    place(source.placed[static_cast<std::size_t>(kind)], thing);
  }
  if (!std::ranges::is_sorted(frame.alive)) {
    std::ranges::sort(frame.alive);
  }
  for (std::size_t kind = first; kind < end; ++kind) {
    is_stale_[kind] = true;
    if (frame.lists_alive) {
      source.sequences[kind].alive = frame.alive;
      auto is_alive = listed_in(frame.alive);
      std::erase_if(source.placed[kind], [&](const TuioThing& thing) { return !is_alive(thing.session); });
    }
  }
  return true;
}

void TuioReceiver::gather(std::size_t kind) {
  std::vector<TuioThing>& things = state_.*lists_by_kind[kind];
  things.clear();
  for (const Source& source : sources_) {
    auto is_alive = listed_in(source.sequences[kind].alive);
    for (const TuioThing& thing : source.placed[kind]) {
      if (!source.is_silent && is_alive(thing.session)) {
        things.push_back(thing);
      }
    }
  }
  is_stale_[kind] = false;
}

bool TuioReceiver::gather_all() {
  const TuioState before = state_;
  for (std::size_t kind = 0; kind < lists_by_kind.size(); ++kind) {
    gather(kind);
  }
  return state_ != before;
}

}  // namespace feltwork::devices
