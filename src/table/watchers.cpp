#include "table/watchers.h"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "table/messages.h"
#include "world/view.h"

namespace feltwork::table {
namespace {

constexpr std::size_t versions_of_events_kept = 32;
constexpr std::size_t most_watchers = 1000;
constexpr Millis longest_poll_ms = 25'000;
constexpr Millis gap_between_polls_ms = 5000;

}  // namespace

void send_answer(Line& line, const std::string& id, Answer answer) {
  const auto* refusal = std::get_if<rules::Refusal>(&answer);
  json::object message = refusal != nullptr ? to_json(*refusal) : std::move(std::get<json::object>(answer));
  message["type"] = refusal != nullptr ? "refused" : "done";
  if (refusal != nullptr) {
    message["status"] = http_status(*refusal);
  }
  if (!id.empty()) {
    message["id"] = id;
  }
  line.send(json::serialize(message));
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

void Watchers::view(const std::string& actor, std::optional<Version> after, Reply reply) {
  if (!after) {
    state_.check_token(actor);
    reply(view_message(state_, live_, actor, now()));
    return;
  }
  admit(actor);
  polls_.push_back({actor, *after, now() + longest_poll_ms, std::move(reply)});
  tidy();
}

void Watchers::remove(const Line& line) {
  sockets_.remove_if([&](const Socket& socket) { return socket.line.get() == &line; });
  update_presence();
}

void Watchers::publish(Outcome outcome, bool at_rest) {
  const State before = std::exchange(state_, std::move(outcome.state));
  recent_.push_back(std::move(outcome.events));
  if (recent_.size() > versions_of_events_kept) {
    recent_.pop_front();
  }
  sockets_.remove_if([&](Socket& socket) {
    try {
      state_.check_token(socket.actor);
    } catch (const rules::Refusal& refusal) {
      send_answer(*socket.line, "", refusal);
      return true;
    }
    send_patch(socket, before, at_rest);
    return false;
  });
  if (at_rest) {
    tidy();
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

void Watchers::send_view(Socket& socket) {
  json::object message = view_message(state_, live_, socket.actor, now());
  socket.guidance = guidance(state_, state_.seat_of(socket.actor));
  message["type"] = "view";
  socket.line->send(json::serialize(message));
}

void Watchers::send_patch(Socket& socket, const State& before, bool at_rest) {
  const world::Viewer viewer = state_.seat_of(socket.actor);
  if (viewer != before.seat_of(socket.actor)) {
    send_view(socket);
    return;
  }
  json::object message{{"type", "patch"}};
  write_difference(message, before, state_, recent_.back(), viewer);
  json::object fresh = guidance(state_, viewer, at_rest);
  for (const auto& [key, value] : fresh) {
    if (value != socket.guidance.at(key)) {
      message[key] = value;
    }
  }
  socket.guidance = std::move(fresh);
  socket.line->send(json::serialize(message));
}

Answer Watchers::poll_answer(const Poll& poll) const try {
  state_.check_token(poll.actor);
  json::object message = view_message(state_, live_, poll.actor, now());
  json::array& events = message["events"].emplace_array();
  if (const Version missed = state_.version - poll.after; missed > 0 && missed <= std::ssize(recent_)) {
    for (auto each = recent_.end() - missed; each != recent_.end(); ++each) {
      const json::array told = world::to_json(world::view(*each, state_.seat_of(poll.actor)));
      events.insert(events.end(), told.begin(), told.end());
    }
  }
  return message;
} catch (const std::exception& error) {
  return as_refusal(state_.settings().text("code"_n), error);
}

// Answers the polls whose wait is over, and sets the alarm for the next.
void Watchers::tidy() {
  const Millis time = now();
  std::erase_if(polling_until_, [&](const auto& entry) { return entry.second <= time; });
  for (const Poll& poll : polls_) {
    polling_until_[poll.actor] = time + gap_between_polls_ms;
  }
  update_presence();
  for (auto poll = polls_.begin(); poll != polls_.end();) {
    if (poll->after < state_.version || poll->until <= time) {
      poll->reply(poll_answer(*poll));
      poll = polls_.erase(poll);
    } else {
      ++poll;
    }
  }
  if (!polling_until_.empty()) {
    const Millis next = time + gap_between_polls_ms;
    alarm_.set(polls_.empty() ? next : std::min(next, polls_.front().until), [this] { tidy(); });
  }
}

void Watchers::update_presence() {
  world::Seats connected = 0;
  const auto count = [&](const std::string& actor) {
    const world::Viewer seat = state_.seat_of(actor);
    connected |= seat ? world::only(*seat) : 0;
  };
  for (const Socket& socket : sockets_) {
    count(socket.actor);
  }
  for (const auto& [actor, until] : polling_until_) {
    count(actor);
  }
  if (connected == present()) {
    return;
  }
  const world::Tree before = live_;
  live_.set(world::root, "present"_n, connected);
  for (const Socket& socket : sockets_) {
    const json::array patch = world::to_json(world::view(before, live_, state_.seat_of(socket.actor)));
    socket.line->send(
        json::serialize(json::object{{"type", "patch"}, {"version", state_.version}, {"live", patch}}));
  }
}

}  // namespace feltwork::table
