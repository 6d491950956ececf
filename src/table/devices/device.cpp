// A device's inputs.
#include "table/devices/device.h"

#include "devices/gateway/branch.h"
#include "devices/tags.h"
#include "pieces/dice.h"
#include "table/study.h"
#include "world/view.h"

namespace feltwork::table {

using devices::Port;
using Phase = devices::Cup::Phase;

namespace {

constexpr Millis practice_ms = 3000;
constexpr Millis spell_pause_ms = 2000;
constexpr Millis spotted_within_ms = 1000;
constexpr Millis told_within_ms = 200;  // the ports of one catch-up, even through a relay
constexpr Millis dial_rest_ms = 1000;
// Less than such a part of its travel does not start a turn, or keep one going.
constexpr int dial_knock_parts = 20;
constexpr int dial_jitter_parts = 50;
constexpr float g_in_a_count = 0.001F;
constexpr int largest_count = 100'000;

std::vector<int> numbers_in(std::string_view words) {
  std::vector<int> numbers;
  for (const std::string_view word : world::words_of(words)) {
    numbers.push_back(static_cast<int>(
        std::clamp<std::int64_t>(world::read_value(word).integer(), -largest_count, largest_count)));
  }
  return numbers;
}

devices::Trace trace_of(const Port& port, const std::vector<int>& counts) {
  devices::Trace trace{static_cast<double>(port.first)};
  for (std::size_t at = 0; at + 2 < counts.size(); at += 3) {
    const auto axis = [&](std::size_t place) {
      return g_in_a_count * static_cast<float>(counts[at + place]);
    };
    trace.samples.push_back({axis(0), axis(1), axis(2)});
  }
  return trace;
}

// Whoever holds the box knows what it rolls.
bool may_roll_its_own(const Asked& asked, const rules::Action& roll) {
  world::Tree game = asked.state.game.tree();
  const auto is_open = [&](world::NodeId die) {
    if (game.find(die) == nullptr || game[die].kind != "die"_n) {
      return false;
    }
    pieces::turn_up(game, die, 1);
    return world::seen(*game[die].find("pips"_n), asked.viewer).known();
  };
  return !has_fixed_deals(asked.state) && std::ranges::all_of(devices::dice_of(roll), is_open);
}

}  // namespace

Device::Device(std::string id, std::string_view ports)
    : id_{std::move(id)}, ports_{devices::ports_from(ports)} {}

const Port* Device::port(std::string_view name) const {
  const auto found = std::ranges::find(ports_, name, &Port::name);
  return found != ports_.end() ? &*found : nullptr;
}

void Device::take(const Moment& now, const Port& port, std::string_view value, Age age) {
  std::string_view rest = value;
  const std::string_view first = devices::take_first(rest);
  const std::string before = std::exchange(values_[port.name], std::string{first});
  if (!allows_device(now.state, devices::device_kind(port.type)) || value.empty()) {
    return;
  }
  if (port.type == Port::Type::grid) {
    (grid_ ? *grid_ : grid_.emplace(port.first, port.second)).feel(value, now.time);
  } else if (port.type == Port::Type::shaking) {
    phase_ = first == "1" ? Phase::shaking : Phase::resting;
  } else if (port.type == Port::Type::dial) {
    if (const world::Value number = world::read_value(first); number.text().empty()) {
      turn(now, port, number.integer(), age != Age::stale);
    }
  } else if (age == Age::stale || before.empty() || first == before || first == "0") {
    return;
  } else if (age == Age::fresh) {
    catch_up(now);
    happen(now, port, rest);
  } else if (port.type != Port::Type::motion) {
    const std::int64_t count = world::read_value(first).integer();
    const bool is_the_next = count == 1 || (count > 1 && count - 1 == world::read_value(before).integer());
    missed_ = {missed_.events + (is_the_next ? 1 : 2), port.name, std::string{rest}, now.time};
  }
}

void Device::catch_up(const Moment& now) {
  if (const Missed missed = std::exchange(missed_, {}); missed.events == 1) {
    happen(now, *port(missed.port), missed.details);
  }
}

void Device::happen(const Moment& now, const Port& port, std::string_view details) {
  const std::vector<int> numbers = numbers_in(details);
  if (port.type == Port::Type::tag) {
    read_tag(now, details);
  } else if (port.type == Port::Type::button) {
    work(now, port, std::nullopt);
  } else if (port.type == Port::Type::motion) {
    feel(now, trace_of(port, numbers), false);
  } else if (port.type == Port::Type::toss || port.type == Port::Type::pips) {
    toss(now, numbers, port.first);
  } else if (port.type == Port::Type::hold && !numbers.empty()) {
    hold(now, numbers.front());
  }
}

void Device::feel(const Moment& now, const devices::Trace& motion, bool is_a_cup) {
  if (is_a_cup && allows_device(now.state, "dicebox")) {
    if (std::exchange(cup_hz_, motion.hz) != motion.hz) {
      cup_.emplace(motion.hz);
    }
    if (cup_->take(motion.samples) && now.time >= practises_until_) {
      toss(now);
    }
    phase_ = cup_->phase();
  }
  if (allows_device(now.state, "wand")) {
    hear(now, wand_.take(motion.hz, motion.samples, now.time));
  }
}

void Device::trace(const Moment& now, std::span<const vision::Point> stroke) {
  hear(now, wand_.take(stroke, now.state.game.tree(), now.time));
}

void Device::read_tag(const Moment& now, std::string_view written) {
  const std::string tag = devices::tag_from(written);
  if (tag.empty() || !allows_device(now.state, "reader")) {
    return;
  }
  const std::optional<devices::Pointee> thing = meaning_of_tag(now.state, tag);
  ++taps_;
  unbound_ = thing ? "" : tag;
  if (thing) {
    point(now, *thing);
  }
}

void Device::point(const Moment& now, const devices::Pointee& thing) {
  now.wish([&pointing = now.pointing, thing, id = id_](const Asked& asked) {
    return std::optional<Move>{pointing.point(asked, thing, id)};
  });
}

void Device::work(const Moment& now, const Port& port, std::optional<int> value) {
  if (port.type == Port::Type::button) {
    wish(now, [verb = now.admission.stands_for(port), dials = dials(now.admission)](const Asked& asked) {
      return devices::press_among(asked.offers, verb, dials);
    });
  } else if (port.type == Port::Type::dial && value) {
    turn(now, port, *value, false);
    settle_dial(now, port);
  } else {
    throw rules::Refusal{"malformed", "A twin has buttons to press, and dials to give a 'value'."};
  }
}

void Device::practise(bool is_on, Millis time) {
  practises_until_ = is_on ? time + practice_ms : 0;
}

void Device::follow(const Moment& now) {
  const bool is_new = std::exchange(followed_, now.state.version) != now.state.version;
  if (std::exchange(prompt_, now.state.prompt_number()) != now.state.prompt_number()) {
    last_gesture_.reset();
    last_swing_.reset();
    missed_ = {};
    if (now.time >= practises_until_) {
      wand_.start_afresh();
    }
    for (auto& [name, dial] : dials_) {
      dial.turned.reset();
    }
  }
  if (std::vector<world::Node> nodes = is_new ? example_nodes(now.state, id_) : std::vector<world::Node>{};
      is_new && nodes != examples_) {
    std::vector<devices::Example> examples;
    std::ranges::transform(nodes, std::back_inserter(examples), example_from);
    wand_.teach(examples);
    examples_ = std::move(nodes);
  }
  if (now.time - missed_.told >= told_within_ms) {
    catch_up(now);
  }
  if (last_gesture_ && now.time - *last_gesture_ >= spell_pause_ms) {
    last_gesture_.reset();
    cast(now, true);
  }
  if (last_swing_ && now.time - last_swing_->first >= spotted_within_ms) {
    const int force = std::exchange(last_swing_, std::nullopt)->second;
    if (!last_gesture_) {
      swing(now, force, true);
    }
  }
  for (auto& [name, dial] : dials_) {
    if (dial.turned && now.time - *dial.turned >= dial_rest_ms) {
      dial.turned.reset();
      settle_dial(now, *port(name));
    }
  }
  if (grid_ && (grid_->follow(now.state.game.tree(), now.time) || is_new)) {
    now.wish([grid = *grid_](const Asked& asked) { return grid.answer(asked.offers); }, true);
  }
}

void Device::leave() {
  phase_.reset();
  cup_hz_ = 0;
  grid_.reset();
}

void Device::excuse_pieces() {
  if (grid_) {
    grid_->excuse();
  }
}

void Device::wish(const Moment& now, Intent intent) const {
  now.wish([&pointing = now.pointing, intent = std::move(intent)](const Asked& asked) {
    return pointing.narrowed(asked, intent);
  });
}

void Device::toss(const Moment& now, std::vector<int> pips, int sides) {
  wish(now, [pips = std::move(pips), sides](const Asked& asked) -> std::optional<Move> {
    const devices::Answer roll = devices::throw_among(asked.offers);
    if (!roll || pips.empty() || !may_roll_its_own(asked, *roll)) {
      return roll;
    }
    return Move{*roll, devices::thrown_as(pips, sides, *roll, asked.state.game.tree())};
  });
}

void Device::hold(const Moment& now, int die) {
  const std::vector<world::NodeId>& dice = tray(now.state, now.admission);
  if (die >= 1 && die <= std::ssize(dice)) {
    wish(now, [thing = devices::Pointee{.piece = dice[die - 1]}](const Asked& asked) {
      return devices::only_one(devices::taking(asked.offers, thing));
    });
  }
}

void Device::turn(const Moment& now, const Port& port, std::int64_t value, bool counts) {
  value = std::clamp<std::int64_t>(value, port.first, port.second);
  Dial& dial = dials_.try_emplace(port.name, Dial{value, value}).first->second;
  dial.value = value;
  const int parts = dial.turned ? dial_jitter_parts : dial_knock_parts;
  if (!counts || std::abs(value - dial.anchor) * parts >= std::int64_t{port.second} - port.first) {
    dial.anchor = value;
    dial.turned = counts ? std::optional{now.time} : std::nullopt;
  }
}

void Device::settle_dial(const Moment& now, const Port& port) {
  std::vector<std::string> verbs;
  for (const Port& other : ports_) {
    if (other.type == Port::Type::button) {
      verbs.push_back(now.admission.stands_for(other));
    }
  }
  wish(now,
       [verbs, choice = now.admission.stands_for(port), dials = dials(now.admission)](const Asked& asked) {
         const devices::Answer answer = devices::dial_among(asked.offers, choice, dials);
         return answer && std::ranges::count(verbs, answer->verb.text()) == 0 ? answer : std::nullopt;
       });
}

void Device::hear(const Moment& now, devices::Wand::News news) {
  if (news.example) {
    json::object body = to_json(*news.example);
    body["device"] = id_;
    now.lessons.push_back({"example", std::move(body), 0, "sensor"});
    example_ = std::move(news.example);
  }
  if (now.time < practises_until_) {
    wand_.break_chain();
    return;
  }
  if (news.has_gesture) {
    last_gesture_ = now.time;
    cast(now, false);
  }
  if (news.force) {
    last_swing_ = {now.time, *news.force};
    swing(now, *news.force, false);
  }
}

// A shake or a brisk gesture feels like a swing too. Where a roll or a spell is also on offer, they come
// first.
void Device::swing(const Moment& now, int force, bool is_no_gesture) {
  const bool is_a_throw = phase_ == Phase::shaking || phase_ == Phase::turned;
  wish(now, [this, force, is_no_gesture, is_a_throw](const Asked& asked) {
    const auto is_a_spell = [](const rules::Action& offer) {
      return std::ranges::count(offer.ranges, rules::Range::By::gestures, &rules::Range::by) > 0;
    };
    if (!is_no_gesture && std::ranges::any_of(asked.offers, is_a_spell)) {
      return devices::Answer{};
    }
    devices::Answer answer = is_a_throw && devices::throw_among(asked.offers)
                                 ? std::nullopt
                                 : devices::swing_among(asked.offers, force);
    last_swing_ = answer || is_a_throw ? std::nullopt : last_swing_;
    return answer;
  });
}

// The chain is used up by its spell, even if the same question stays open.
void Device::cast(const Moment& now, bool has_paused) {
  wish(now, [this, has_paused](const Asked& asked) {
    const devices::Answer spell = wand_.spell_among(asked.offers, has_paused);
    if (spell) {
      wand_.break_chain();
    }
    return spell;
  });
}

devices::Dials Device::dials(const Admission& admission) const {
  devices::Dials turned;
  for (const auto& [name, dial] : dials_) {
    const Port& range = *port(name);
    turned[admission.stands_for(range)] =
        static_cast<double>(dial.value - range.first) / (static_cast<double>(range.second) - range.first);
  }
  return turned;
}

}  // namespace feltwork::table
