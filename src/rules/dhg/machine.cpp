#include "rules/dhg/machine.h"

#include "rules/action.h"

#include "rules/dhg/compiler.h"
#include "rules/dhg/memo.h"

namespace feltwork::rules::dhg {
namespace {

constexpr std::size_t growth_worth_weighing = 1024;

// What these cost, against an expression.
constexpr std::int64_t steps_to_stage = 100;
constexpr std::int64_t steps_to_compile_a_byte = 4;

constexpr std::int64_t steps_worth_keeping = 24;  // of a call whose answer is kept

}  // namespace

Machine::Frame::Frame(Machine& machine, const Code& code, std::size_t base)
    : machine_{machine}, nesting_{code.nesting}, outer_base_{machine.base_} {
  if (machine.depth_ + nesting_ > deepest_calls) {
    throw Fault{machine.latest_->place, "calls nest too deeply here",
                "A function that calls itself needs an IF at which it stops."};
  }
  machine.depth_ += nesting_;
  machine.base_ = base;
  machine.slots_.resize(base + code.slots);
}

Machine::Frame::~Frame() {
  machine_.slots_.erase(machine_.slots_.begin() + machine_.base_, machine_.slots_.end());
  machine_.base_ = outer_base_;
  machine_.depth_ -= nesting_;
}

Value Machine::run(const Code& code, Values arguments) {
  return run(code, arguments, [](Call, const Known& known) { return known.value; });
}

bool Machine::holds(const Code& code, Values arguments) {
  world::Tree* const editable = std::exchange(editable_, nullptr);
  const bool truth = run(code, arguments).truth();
  editable_ = editable;
  return truth;
}

Value Machine::run_with_whim(const Code& code, Values arguments, Generator& whim) {
  Generator* const chance = std::exchange(surroundings_.chance, &whim);
  const Value result = run(code, arguments);
  surroundings_.chance = chance;
  return result;
}

Memo* Machine::memo() {
  if (memo_ == nullptr && is_frozen_) {
    memo_ = new (memory_.allocate(sizeof(Memo), alignof(Memo))) Memo;
  }
  return memo_;
}

void Machine::check_size(const Place& place) const {
  std::size_t bytes = 0;
  for (world::NodeId id = 0; grown_bytes_ > growth_worth_weighing && id < tree_.id_limit(); ++id) {
    if (const world::Node* node = tree_.find(id)) {
      for (const world::Attribute& attribute : *node) {
        bytes += bytes_of_an_attribute + attribute.value.text().size();
      }
    }
  }
  if (bytes > largest_game || tree_.id_limit() > most_objects) {
    throw Fault{place, "a game can hold 20,000 objects and 4 MB", "REMOVE what is no longer needed."};
  }
}

void Machine::run_out() const {
  throw Fault{latest_->place, "this is still running after a million steps", "Look for a loop with no end."};
}

void Machine::rethrow_as_fault() const {
  try {
    throw;
  } catch (const Fault&) {
    throw;
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    throw Fault{latest_->place, error.what()};
  }
}

Value Call::rest(std::size_t place) const {
  Value last;
  for (; place < count(); ++place) {
    last = value(place);
  }
  return last;
}

void Call::fail(std::string message, std::string fix) const {
  throw Fault{site.place, std::move(message), std::move(fix)};
}

Value Call::revealed() const {
  const world::Audience outer = machine.audience_;
  const Value result = evaluate();
  machine.audience_ = outer;
  return result;
}

Value Call::told_to(world::Audience audience) const {
  const Known known = traced();
  if ((audience & ~known.audience) != 0) {
    fail("this would tell a secret to someone who does not know it",
         "SHOW the card first, or write [REVEAL ...] if you mean to tell it.");
  }
  return known.value;
}

// The arguments are worked out in the caller's frame, and pile up where the callee's will start.
Value Call::call(const Code& code) const {
  const std::size_t base = machine.slots_.size();
  for (std::size_t place = 0; place < count(); ++place) {
    const Known known = argument(place).traced();
    machine.slots_.push_back(known);
  }
  const Machine::Frame frame{machine, code, base};
  machine.spend(code.slots);
  const Call body{machine, code.body};
  const std::optional<Memo::Question> question =
      machine.is_frozen_ && machine.code_audience_ == world::everyone
          ? Memo::Question::of(site.number, machine.stuck, {machine.slots_.data() + base, count()})
          : std::nullopt;
  if (!question) {
    return body.evaluate();
  }
  if (const Known* known = machine.memo_ != nullptr ? machine.memo_->answer_to(*question) : nullptr) {
    return recall(*known);
  }
  const auto draws = [chance = machine.surroundings_.chance] {
    return chance != nullptr ? chance->position() : 0;
  };
  const std::uint64_t earlier_draws = draws();
  const std::int64_t steps_left = machine.steps_left_;
  const Known known = body.traced();
  if (steps_left - machine.steps_left_ >= steps_worth_keeping && draws() == earlier_draws) {
    machine.memo()->keep(*question, known);
  }
  return known.value;
}

Value Call::call(const Code& code, Values arguments) const {
  const std::size_t base = machine.slots_.size();
  const Machine::Frame frame{machine, code, base};
  machine.spend(code.slots);
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    machine.slots_[base + place].value = arguments[place];
  }
  return Call{machine, code.body}.evaluate();
}

void Call::call_hook(std::string_view name, Values arguments) const {
  if (const GameFunction* hook = machine.program_.function(name)) {
    call(hook->code, arguments.first(std::min(arguments.size(), hook->parameters.size())));
  }
}

// The cost is the same whether or not the cache has the code, so that a replay ends where the match did.
Value Call::run_text(Known source, Value self) const {
  const std::string_view text = as_text(source.value);
  machine.spend(steps_to_compile_a_byte * std::ssize(text));
  SharedCode code = machine.program_.cache.find(text);
  if (!code) {
    world::Name::require_room();
    try {
      code = compile_kept_code(machine.program_, text, std::vector<Place>(text.size() + 1, site.place));
    } catch (const Fault& fault) {
      if (machine.has_read_a_secret_) {
        fail("DO cannot run this code");
      }
      fail("DO cannot run " + in_quotes(text) + ": " + fault.problem().message, fault.problem().fix);
    }
    machine.program_.cache.keep(std::string{text}, code);
  }
  machine.borrowed_.push_back(code);
  const world::Audience outer = std::exchange(machine.code_audience_, source.audience);
  const Value result = call(*code, {&self, 1});
  machine.code_audience_ = outer;
  return result;
}

world::Tree& Call::edit(std::int64_t steps) const {
  if (machine.editable_ == nullptr) {
    fail("this changes the game, in code that may only look at it", "Move it to a do=\"...\".");
  }
  machine.latest_ = &site;
  machine.spend(steps);
  return *machine.editable_;
}

Stage Call::stage() const {
  static const world::Attributes no_arguments;
  machine.grown_bytes_ += bytes_of_an_attribute;
  return {edit(steps_to_stage + std::ssize(tree()[world::root].children) / 4), no_arguments,
          machine.surroundings_.events};
}

Generator& Call::chance() const {
  if (machine.surroundings_.chance == nullptr) {
    fail("who is asked, and which moves are offered, cannot depend on chance",
         "Draw the number in an earlier <action>, and keep it.");
  }
  return *machine.surroundings_.chance;
}

}  // namespace feltwork::rules::dhg
