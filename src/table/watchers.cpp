#include "table/watchers.h"

#include <algorithm>

#include "world/view.h"

namespace feltwork::table {

using world::Writer;

namespace {

constexpr std::size_t versions_of_events_kept = 32;
constexpr std::size_t most_watchers = 1000;
constexpr Millis longest_poll_ms = 25'000;
constexpr Millis gap_between_polls_ms = 5000;

}  // namespace

void send_answer(Line& line, const std::string& id, const Answer& answer) {
  const auto* refusal = std::get_if<rules::Refusal>(&answer);
  line.send(world::object_text([&](Writer& out) {
    out.key("type").value(refusal != nullptr ? "refused" : "done");
    if (!id.empty()) {
      out.key("id").value(id);
    }
    if (refusal == nullptr) {
      out.key("version").value(std::get<json::object>(answer).at("version").as_int64());
      return;
    }
    out.key("status").value(http_status(*refusal));
    for (const auto& [key, value] : to_json(*refusal)) {
      out.key(key).document(value);
    }
  }));
  if (id.empty()) {
    line.close();
  }
}

Watchers::Watchers(Loop& loop, State state)
    : state_{std::move(state)}, live_{no_one_present()}, alarm_{loop} {}

void Watchers::add(const std::string& actor, std::shared_ptr<Line> line) {
  admit(actor);
  Socket socket{actor, std::move(line)};
  send_view(socket);
  sockets_.push_back(std::move(socket));
  update_presence();
}

void Watchers::view(const std::string& actor, std::optional<Seen> seen, Reply reply) {
  if (!seen) {
    state_.check_token(actor);
    reply(Document{
        world::object_text([&](Writer& out) { write_view(out, actor, {state_, state_.seat_of(actor)}); })});
    return;
  }
  wait(actor, std::move(reply), [this, actor, seen = *seen](bool must_tell) {
    const bool has_news = seen.version < state_.version || (seen.live && *seen.live != live_version_);
    return must_tell || has_news ? std::optional{view_since(actor, seen.version)} : std::nullopt;
  });
}

void Watchers::wait(const std::string& actor, Reply reply, News news) {
  admit(actor);
  polls_.push_back({actor, std::move(news), now() + longest_poll_ms, std::move(reply)});
  answer_polls();
}

void Watchers::remove(const Line& line) {
  sockets_.remove_if([&](const Socket& socket) { return socket.line.get() == &line; });
  std::erase_if(outlooks_, [&](const auto& entry) {
    return std::ranges::count(sockets_, entry.first, &Socket::viewer) == 0;
  });
  update_presence();
}

void Watchers::publish(Outcome outcome, bool at_rest) {
  const State before = std::exchange(state_, std::move(outcome.state));
  if (feed_) {
    feed_->add(before, state_, outcome.events);
  }
  recent_.push_back(std::move(outcome.events));
  if (recent_.size() > versions_of_events_kept) {
    recent_.pop_front();
  }
  send_patches(before, at_rest);
  if (at_rest) {
    answer_polls();
  }
}

void Watchers::dismiss(const rules::Refusal& refusal) {
  for (const Socket& socket : std::exchange(sockets_, {})) {
    socket.line->close();
  }
  for (const Poll& poll : std::exchange(polls_, {})) {
    poll.reply(refusal);
  }
  alarm_.clear();
}

// A crowd of spectators cannot keep a player out.
void Watchers::admit(const std::string& actor) const {
  state_.check_token(actor);
  const auto alike =
      std::ranges::count(sockets_, actor, &Socket::actor) + std::ranges::count(polls_, actor, &Poll::actor);
  if (std::cmp_greater_equal(alike, most_watchers)) {
    throw rules::Refusal{"too_fast", "Too many screens are following this table."};
  }
}

void Watchers::write_view(Writer& out, const std::string& actor, const Outlook& outlook) const {
  outlook.write_view(out, state_, live_);
  out.key("owner").value(state_.is_owner(actor));
  out.key("now").value(now());
}

void Watchers::send_view(Socket& socket) {
  socket.viewer = state_.seat_of(socket.actor);
  const Outlook& outlook = outlooks_.try_emplace(socket.viewer, state_, socket.viewer).first->second;
  socket.line->send(world::object_text([&](Writer& out) {
    out.key("type").value("view");
    write_view(out, socket.actor, outlook);
  }));
}

void Watchers::send_patches(const State& before, bool at_rest) {
  if (outlooks_.empty()) {
    return;
  }
  const Step step{before, state_, recent_.back(), at_rest};
  const auto has_moved = [&](const Socket& socket) {
    const bool was_dropped =
        !socket.viewer && before.is_station(socket.actor) && !state_.is_station(socket.actor);
    return was_dropped || socket.viewer != state_.seat_of(socket.actor);
  };
  for (auto& [viewer, outlook] : outlooks_) {
    const std::string patch = world::object_text([&](Writer& out) {
      out.key("type").value("patch");
      outlook.write_change(out, step);
    });
    for (const Socket& socket : sockets_) {
      if (socket.viewer == viewer && !has_moved(socket)) {
        socket.line->send(patch);
      }
    }
  }
  sockets_.remove_if([&](Socket& socket) {
    try {
      if (has_moved(socket)) {
        state_.check_token(socket.actor);
        send_view(socket);
      }
      return false;
    } catch (const rules::Refusal& refusal) {
      send_answer(*socket.line, "", refusal);
      return true;
    }
  });
}

Document Watchers::view_since(const std::string& actor, Version after) const {
  const world::Viewer viewer = state_.seat_of(actor);
  world::Events events;
  if (const Version missed = state_.version - after; missed > 0 && missed <= std::ssize(recent_)) {
    for (auto each = recent_.end() - missed; each != recent_.end(); ++each) {
      events.insert(events.end(), each->begin(), each->end());
    }
  }
  return Document{world::object_text([&](Writer& out) {
    write_view(out, actor, {state_, viewer});
    write(out.key("events"), world::view(events, viewer));
    out.key("live_version").value(live_version_);
  })};
}

std::optional<Answer> Watchers::poll_answer(const Poll& poll, Millis time) const try {
  state_.check_token(poll.actor);
  return poll.news(poll.until <= time);
} catch (const std::exception& error) {
  return as_refusal(state_.settings().text("code"_n), error);
}

void Watchers::note_pollers() {
  const Millis time = now();
  std::erase_if(polling_until_, [&](const auto& entry) { return entry.second <= time; });
  for (const Poll& poll : polls_) {
    polling_until_[poll.actor] = time + gap_between_polls_ms;
  }
  update_presence();
}

void Watchers::answer_polls() {
  note_pollers();
  const Millis time = now();
  polls_.remove_if([&](const Poll& poll) {
    std::optional<Answer> answer = poll_answer(poll, time);
    if (answer) {
      poll.reply(std::move(*answer));
    }
    return answer.has_value();
  });
  if (!polling_until_.empty()) {
    const Millis next = time + gap_between_polls_ms;
    alarm_.set(polls_.empty() ? next : std::min(next, polls_.front().until), [this] { answer_polls(); });
  }
}

void Watchers::update_presence() {
  world::Seats connected = 0;
  const auto count = [&](world::Viewer seat) { connected |= seat ? world::only(*seat) : 0; };
  for (const Socket& socket : sockets_) {
    count(socket.viewer);
  }
  for (const auto& [actor, until] : polling_until_) {
    count(state_.seat_of(actor));
  }
  patch_live([&](world::Tree& live) { live.set(world::root, "present"_n, connected); });
}

void Watchers::change_live(const std::function<void(world::Tree&)>& change) {
  if (patch_live(change)) {
    answer_polls();
  }
}

bool Watchers::patch_live(const std::function<void(world::Tree&)>& change) {
  const world::Tree before = live_;
  change(live_);
  if (live_ == before) {
    return false;
  }
  ++live_version_;
  for (const Socket& socket : sockets_) {
    socket.line->send(world::object_text([&](Writer& out) {
      out.key("type").value("patch");
      out.key("version").value(state_.version);
      write(out.key("live"), world::view(before, live_, socket.viewer));
    }));
  }
  return true;
}

}  // namespace feltwork::table
