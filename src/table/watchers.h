// Those who follow a table, by socket or by long poll. They are only ever shown committed states.
#pragma once

#include <deque>
#include <list>
#include <memory>

#include "table/advance.h"
#include "table/answer.h"
#include "table/loop.h"
#include "table/outlook.h"
#include "table/topics.h"

namespace feltwork::table {

// A client's socket.
class Line {
 public:
  virtual ~Line() = default;
  virtual void send(std::string message) = 0;
  virtual void send_bytes(std::string message) = 0;

  // Closes once what was sent has left.
  virtual void close() = 0;
};

// Sends a socket the answer to its request, or with no id a refusal that ends it.
void send_answer(Line& line, const std::string& id, const Answer& answer);

class Watchers {
 public:
  Watchers(Loop& loop, State state);

  const State& state() const { return state_; }
  world::Seats present() const { return live_[world::root].integer("present"_n); }
  bool empty() const { return sockets_.empty() && polls_.empty(); }

  // Gives a long poll's answer, or nothing while it has no news and need not tell.
  using News = std::function<std::optional<Document>(bool must_tell)>;

  // What a long poll has seen already. Without `live`, a change to /live alone is no news to it.
  struct Seen {
    Version version = 0;
    std::optional<Version> live;
  };

  // Each refuses a token that is not the table's.
  void add(const std::string& actor, std::shared_ptr<Line> line);
  void view(const std::string& actor, std::optional<Seen> seen, Reply reply);
  void wait(const std::string& actor, Reply reply, News news);

  // Answers those whose wait is over, and sets the alarm for the next.
  void answer_polls();

  void remove(const Line& line);

  // It runs from the first time that it is asked for, so a table with no agents does not pay for it.
  const Feed& feed() { return feed_ ? *feed_ : feed_.emplace(state_.version); }
  Topics& topics() { return topics_; }

  // Shows the next state. `at_rest` is false for one that the same commit has already left.
  void publish(Outcome outcome, bool at_rest);

  // Sockets are told at once, and so are the long polls that follow /live.
  void change_live(const std::function<void(world::Tree&)>& change);

  // Sends everyone away, to come back and find the table reopened.
  void dismiss(const rules::Refusal& refusal);

 private:
  struct Socket {
    std::string actor;
    std::shared_ptr<Line> line;
    world::Viewer viewer;
  };

  struct Poll {
    std::string actor;
    News news;
    Millis until = 0;
    Reply reply;
  };

  void admit(const std::string& actor) const;
  void write_view(world::Writer& out, const std::string& actor, const Outlook& outlook) const;
  void send_view(Socket& socket);
  void send_patches(const State& before, bool at_rest);
  Document view_since(const std::string& actor, Version after) const;
  std::optional<Answer> poll_answer(const Poll& poll, Millis time) const;
  bool patch_live(const std::function<void(world::Tree&)>& change);
  void note_pollers();
  void update_presence();

  State state_;
  world::Tree live_;
  Version live_version_ = 0;
  std::deque<world::Events> recent_;  // of the last versions, for long polls
  std::optional<Feed> feed_;
  Topics topics_;
  std::list<Socket> sockets_;
  std::map<world::Viewer, Outlook>
      outlooks_;  // one for all the sockets of a seat, and one for all spectators
  std::list<Poll> polls_;
  std::map<std::string, Millis> polling_until_;  // a poller counts as present between its polls too
  Alarm alarm_;
};

}  // namespace feltwork::table
