// One end of one link: it keeps the other end's copy of our branches right, and our copy of theirs.
// It does no I/O and is given the time. docs/gateways.md has the protocol.
#pragma once

#include <functional>

#include "devices/gateway/branch.h"
#include "devices/gateway/line.h"
#include "world/allowance.h"

namespace feltwork::devices {

using Millis = std::int64_t;

constexpr Millis between_ticks_ms = 100;

struct Greeting {
  std::string name;
  std::string key;
  std::string table;

  bool operator==(const Greeting&) const = default;
};

class Gateway {
 public:
  // All but `send` may be left empty. `send` must not call back into the gateway.
  struct Events {
    std::function<void(std::string bytes)> send;
    std::function<void(const std::string& name)> on_branch;  // it has come, gone, or been told afresh
    std::function<void(std::string_view path, std::string_view value)> on_value;
    std::function<void(std::string_view path, std::string_view value)> on_ask;
    std::function<void(std::string_view path)> on_refusal;
    std::function<void()> on_restart;  // what was asked before may have been lost
    std::function<void(const std::string& cause)> on_nonsense;
  };

  // Says hello at once.
  Gateway(Greeting greeting, Watches watches, Events events, Millis time);

  // False if the other end is flooding the link.
  bool receive(std::string_view bytes, Millis time);
  void tick(Millis time);

  // What the other end may have, as far as it watches. A null branch is gone.
  void offer(const std::string& name, const Branch* branch);
  void offer_value(std::string_view path, std::string_view value);

  void watch(const Watches& watches);
  void ask(std::string_view path, std::string_view value);
  void refuse(std::string_view path);

  // For whoever is building the other end. It is told as nonsense here too.
  void complain(const std::string& cause);

  const Greeting& peer() const { return theirs_.greeting; }
  const Branches& branches() const { return theirs_.branches; }
  Millis last_heard() const { return last_heard_; }

 private:
  struct Side {
    Greeting greeting;
    Branches branches;
    Watches watches;
  };

  void say(std::string_view verb, std::string_view first = {}, std::string_view rest = {});
  void say_all();
  void say_difference(const std::string& name, const Branch* before, const Watches& watched_before,
                      const Branch* after);
  void lose_step();
  void take(const GatewayLine& line);
  void heed(std::string_view verb, std::string_view words);
  void heed_own(std::string_view words);
  void heed_set(std::string_view path, std::string_view value);
  void heed_watch(std::string_view path, std::optional<std::string_view> test);
  void adopt(Side side);
  void follow_watches(const Watches& before);
  Side& being_told() { return draft_ ? *draft_ : theirs_; }

  Events events_;
  Side ours_;
  Side theirs_;
  std::optional<Side> draft_;  // from a hello to its ok
  LineCutter cutter_;
  world::Allowance lines_{20'000, 1000};
  std::uint16_t next_number_ = 0;
  std::optional<std::uint16_t> expected_;  // nothing while out of step
  Millis time_;
  Millis last_heard_;
  Millis last_said_ = 0;
  Millis last_hello_ = 0;
  std::optional<Millis> last_plea_;  // the last `again` since a hello came
  bool owes_hello_ = false;
};

}  // namespace feltwork::devices
