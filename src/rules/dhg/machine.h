// Runs compiled DHG on a game's tree, within fixed limits, and keeps track of who may know each value.
//
// One machine serves one input, so its limits hold for all the code that the input sets off.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <memory_resource>

#include "rules/dhg/program.h"
#include "rules/stage.h"

namespace feltwork::rules::dhg {

// A step is one expression, one item of a list or 16 bytes of text, so this bounds memory too.
constexpr std::int64_t most_steps = 1'000'000;
constexpr int deepest_calls = 4'000;  // in brackets, counted through all the calls under way
constexpr std::size_t longest_text = 65'536;
constexpr std::size_t longest_list = 10'000;
constexpr world::NodeId most_objects = 20'000;
constexpr std::size_t largest_game = 4 << 20;      // bytes
constexpr std::size_t bytes_of_an_attribute = 64;  // and those of its text

// A value, and those who could have worked it out for themselves.
struct Known {
  Value value;
  world::Audience audience = world::everyone;
};

class Memo;

class Machine {
 public:
  // One that may change the game, and reads every secret.
  Machine(const Program& program, world::Tree& tree, Surroundings surroundings)
      : program_{program}, tree_{tree}, editable_{&tree}, surroundings_{surroundings} {}

  // One that only looks, and fails at whatever is hidden from the viewer.
  Machine(const Program& program, const world::Tree& tree, world::Viewer viewer,
          std::int64_t* steps = nullptr)
      : program_{program}, tree_{tree}, viewer_{viewer}, is_frozen_{true} {
    surroundings_.steps = steps;
  }

  Machine(const Machine&) = delete;
  ~Machine() {
    if (surroundings_.steps != nullptr) {
      *surroundings_.steps += most_steps - steps_left_;
    }
  }

  // Runs a piece of code, and gives `use` its call and what is known of its result. Throws faults alone.
  auto run(const Code& code, Values arguments, const auto& use);
  Value run(const Code& code, Values arguments = {});

  // Runs code that may look but not change, such as a predicate.
  bool holds(const Code& code, Values arguments = {});

  // Runs a bot's code, which draws on the bot's own chance.
  Value run_with_whim(const Code& code, Values arguments, Generator& whim);

  // Runs code that may read only what everyone sees, and draw no chance.
  auto run_in_public(const Code& code, Values arguments, const auto& use);

  const Program& program() const { return program_; }
  const world::Tree& tree() const { return tree_; }

  // The value of a stored one, such as a field of a move.
  Value load(const world::Value& stored);

  // What has been worked out so far. Null unless the machine only looks.
  Memo* memo();

  // Throws a fault if this input's code has made the game larger than it may be.
  void check_size(const Place& place) const;

  void spend(std::int64_t steps) {
    steps_left_ -= steps;
    if (steps_left_ < 0) [[unlikely]] {
      run_out();
    }
  }

  bool match_over = false;  // WIN has been called
  bool stuck = false;       // while moves are listed: none has been offered so far

 private:
  friend struct Call;
  class Frame;

  [[noreturn]] void run_out() const;
  [[noreturn]] void rethrow_as_fault() const;

  const Program& program_;
  const world::Tree& tree_;
  world::Tree* editable_ = nullptr;
  std::optional<world::Viewer> viewer_;
  Surroundings surroundings_;
  bool is_frozen_ = false;  // the tree stays as it is for as long as the machine lives

  static inline const Expression nowhere;
  const Expression* latest_ = &nowhere;  // where an error from C++ is laid
  std::int64_t steps_left_ = most_steps;
  int depth_ = 0;
  std::size_t grown_bytes_ = 0;

  // Those who know all that the expression under way has read.
  world::Audience audience_ = world::everyone;
  world::Audience code_audience_ = world::everyone;  // those who know the code that DO is running
  bool has_read_a_secret_ = false;

  boost::container::small_vector<Known, 32> slots_;
  std::size_t base_ = 0;
  Memo* memo_ = nullptr;              // in `memory_`
  std::vector<SharedCode> borrowed_;  // texts may point into it
  std::array<std::byte, 1024> first_memory_;
  std::pmr::monotonic_buffer_resource memory_{first_memory_.data(), first_memory_.size()};
};

// The slots of one piece of code, for as long as it runs.
class Machine::Frame {
 public:
  Frame(Machine& machine, const Code& code, std::size_t base);
  ~Frame();
  Frame(const Frame&) = delete;

 private:
  Machine& machine_;
  int nesting_;
  std::size_t outer_base_;
};

// A list being made.
using Items = boost::container::small_vector<Value, 24>;

// One expression being worked out: what a built-in is given. Each getter works its argument out anew.
struct Call {
  Machine& machine;
  const Expression& site;

  std::size_t count() const { return site.arguments.size(); }
  Call argument(std::size_t place) const { return {machine, site.arguments[place]}; }

  Value evaluate() const {
    machine.latest_ = &site;
    machine.spend(1);
    return site.evaluate(*this);
  }

  Value value(std::size_t place) const { return argument(place).evaluate(); }
  bool truth(std::size_t place) const {
    const Value given = value(place);
    return given.kind() == Value::Kind::object ? is_there(given) : given.truth();
  }
  std::int64_t integer(std::size_t place) const { return argument(place).as_integer(value(place)); }
  std::string_view text(std::size_t place) const { return as_text(value(place)); }
  Values list(std::size_t place) const { return as_list(value(place)); }
  world::NodeId object(std::size_t place, world::Name kind = {}) const {
    return argument(place).as_object(value(place), kind);
  }

  // Runs the arguments from this one on, and gives the last one's value.
  Value rest(std::size_t place) const;

  // conversions.cpp. Each throws a fault for a value that is not of the kind.
  std::int64_t as_integer(Value given) const;
  std::string_view as_text(Value given) const;
  Values as_list(Value given) const;
  world::NodeId as_object(Value given, world::Name kind = {}) const {
    const auto id = static_cast<world::NodeId>(given.kind() == Value::Kind::object ? given.number() : -1);
    const world::Node* node = tree().find(id);
    return node != nullptr && (kind.empty() || node->kind == kind) ? id : look_up_object(given, kind);
  }
  world::Seats as_seats(Value given) const;
  const std::vector<world::NodeId>* contents(Value given) const;  // null for anything but a holder of things
  world::Name make_name(std::string_view text) const;
  Value make_text(std::string_view text) const;
  Value make_list(Values items) const;
  Value make_list(const Items& items) const { return make_list(Values{items.data(), items.size()}); }
  void append(Items& items, Value more) const;
  bool same(Value one, Value other) const;

  // A value in a message, unless that could give a secret away.
  std::string describe(Value given) const;
  [[noreturn]] void fail(std::string message, std::string fix = {}) const;

  // Locals.
  Known& slot() const { return machine.slots_[machine.base_ + site.number]; }
  Value recall(const Known& known) const {
    machine.audience_ &= known.audience;
    return known.value;
  }

  // Secrets.
  Known trace(const auto& work_out) const {
    const world::Audience outer = std::exchange(machine.audience_, machine.code_audience_);
    const Known known{work_out(), machine.audience_};
    machine.audience_ &= outer;
    return known;
  }
  Known traced() const {
    return trace([this] { return evaluate(); });
  }
  Value revealed() const;
  Value told_to(world::Audience audience) const;

  // attributes.cpp
  world::Name attribute_name() const {
    const bool is_literal = !site.name.empty() && !site.text.empty();  // the compiler has looked those up
    return is_literal ? site.name : work_out_name();
  }
  const world::Value& see(const world::Attribute& attribute) const;  // it lasts until the tree changes
  Value read(const world::Attribute& attribute) const { return machine.load(see(attribute)); }
  Value read(world::NodeId object, world::Name name) const;
  void write(world::NodeId object, world::Name name, Known known) const;
  world::Attributes details(std::size_t place, world::Audience audience) const;

  // Calls. A hook is a function that the game may define.
  Value call(const Code& code) const;
  Value call(const Code& code, Values arguments) const;
  void call_hook(std::string_view name, Values arguments) const;
  Value run_text(Known source, Value self) const;

  const world::Tree& tree() const { return machine.tree_; }
  Stage stage() const;
  Generator& chance() const;
  Thrown* thrown() const { return machine.surroundings_.thrown; }

 private:
  world::NodeId look_up_object(Value given, world::Name kind) const;
  bool is_there(Value object) const;
  world::Name work_out_name() const;
  world::Tree& edit(std::int64_t steps) const;
};

auto Machine::run(const Code& code, Values arguments, const auto& use) {
  try {
    const Call whole{*this, code.body};
    latest_ = &code.body;
    const world::Audience outer = std::exchange(audience_, world::everyone);
    const Known known{whole.call(code, arguments), audience_};
    audience_ = outer;
    return use(whole, known);
  } catch (const std::exception&) {
    rethrow_as_fault();
  }
}

auto Machine::run_in_public(const Code& code, Values arguments, const auto& use) {
  world::Tree* const editable = std::exchange(editable_, nullptr);
  Generator* const chance = std::exchange(surroundings_.chance, nullptr);
  viewer_.emplace(world::spectator);
  const auto result = run(code, arguments, use);
  viewer_.reset();
  surroundings_.chance = chance;
  editable_ = editable;
  return result;
}

}  // namespace feltwork::rules::dhg
