// One gadget or browser at a table: what it senses, and what that means.
#pragma once

#include "devices/motion/cup.h"
#include "devices/sensor_grid.h"
#include "devices/wand.h"
#include "table/devices/pointing.h"

namespace feltwork::table {

// An intent, and whose it is.
struct Wish {
  Admission admission;
  std::int64_t prompt = 0;  // it answers no later one
  Intent intent;
  bool is_a_boards = false;  // so it counts while the table waits for that board
};

// What a device is given as it senses something, and where it leaves what follows.
struct Moment {
  const State& state;
  Admission admission;
  Millis time;
  Pointing& pointing;
  std::vector<Wish>& wishes;
  std::vector<Input>& lessons;

  void wish(Intent intent, bool is_a_boards = false) const {
    wishes.push_back({admission, state.prompt_number(), std::move(intent), is_a_boards});
  }
};

class Device {
 public:
  Device(std::string id, std::string_view ports);

  const std::vector<devices::Port>& ports() const { return ports_; }
  const devices::Port* port(std::string_view name) const;

  // When a value came about: just now, while its link was down, or too long ago to count.
  enum class Age { fresh, missed, stale };

  // From its link. The first value of an event is only noted.
  void take(const Moment& now, const devices::Port& port, std::string_view value, Age age);

  // From a browser.
  void feel(const Moment& now, const devices::Trace& motion, bool is_a_cup);
  void trace(const Moment& now, std::span<const vision::Point> stroke);
  void read_tag(const Moment& now, std::string_view written);
  void point(const Moment& now, const devices::Pointee& thing);
  void work(const Moment& now, const devices::Port& port, std::optional<int> value);
  void practise(bool is_on, Millis time);
  void learn(std::string gesture) { wand_.learn(std::move(gesture)); }
  std::optional<devices::Example> take_example() { return std::exchange(example_, std::nullopt); }

  // After each input, and as time passes.
  void follow(const Moment& now);

  void leave();
  void excuse_pieces();

  surface::Placings placings(Millis time) const;
  bool is_shaking() const { return phase_ == devices::Cup::Phase::shaking; }

  // As /live has them.
  world::Attributes readings() const;
  world::Value input(const devices::Port& port) const;

  // What an output should show.
  world::Value output(const State& state, const Admission& admission, const devices::Port& port, Millis time);

 private:
  void wish(const Moment& now, Intent intent) const;
  void happen(const Moment& now, const devices::Port& port, std::string_view details);
  void catch_up(const Moment& now);
  void toss(const Moment& now, std::vector<int> pips = {}, int sides = 0);
  void hold(const Moment& now, int die);
  void turn(const Moment& now, const devices::Port& port, std::int64_t value, bool counts);
  void settle_dial(const Moment& now, const devices::Port& port);
  void hear(const Moment& now, devices::Wand::News news);
  void cast(const Moment& now, bool has_paused);
  void swing(const Moment& now, int force, bool is_no_gesture);
  devices::Dials dials(const Admission& admission) const;
  const std::vector<world::NodeId>& tray(const State& state, const Admission& admission);

  struct Dial {
    std::int64_t value = 0;
    std::int64_t anchor = 0;  // where it last counted as turned
    std::optional<Millis> turned;
  };

  // What it did while its link was down. The order of several things is not known, so they count for nothing.
  struct Missed {
    std::int64_t events = 0;
    std::string port;
    std::string details;
    Millis told = 0;
  };

  std::string id_;
  std::vector<devices::Port> ports_;
  std::map<std::string, std::string> values_;  // by port, as its link last gave them
  std::map<std::string, Dial> dials_;
  Missed missed_;

  std::optional<devices::Cup> cup_;
  double cup_hz_ = 0;
  std::optional<devices::Cup::Phase> phase_;
  std::vector<world::NodeId> tray_;
  Version tray_from_ = 0;

  devices::Wand wand_;
  std::vector<world::Node> examples_;
  std::optional<devices::Example> example_;  // the latest, until its teacher has had it
  std::optional<Millis> last_gesture_;
  std::optional<std::pair<Millis, int>> last_swing_;  // and its force
  Millis practises_until_ = 0;

  int taps_ = 0;
  std::string unbound_;

  std::optional<devices::SensorGrid> grid_;
  Version followed_ = 0;
  std::int64_t prompt_ = 0;
};

}  // namespace feltwork::table
