// Logic, branches, locals, loops, and running the code that an attribute keeps.
#include "rules/dhg/forms.h"
#include "rules/dhg/machine.h"

namespace feltwork::rules::dhg {
namespace {

Value branch(Call call) {
  const std::size_t taken = call.truth(0) ? 1 : 2;
  return taken < call.count() ? call.value(taken) : Value{};
}

// AND stops at the first that is false, and OR at the first that is true.
template <bool stop>
Value until(Call call) {
  for (std::size_t place = 0; place < call.count(); ++place) {
    if (call.truth(place) == stop) {
      return stop;
    }
  }
  return !stop;
}

template <bool wanted>
Value sameness(Call call) {
  const Value one = call.value(0);
  return call.same(one, call.value(1)) == wanted;
}

Value assign(Call call) {
  const Known known = call.argument(1).traced();
  if (const Call target = call.argument(0); target.site.name.empty()) {
    target.slot() = known;
  } else {
    call.write(top_frame(call.tree()), target.site.name, known);
  }
  return {};
}

Value repeat_while(Call call) {
  while (call.truth(0)) {
    call.rest(1);
  }
  return {};
}

Value repeat(Call call) {
  for (std::int64_t left = call.integer(0); left > 0; --left) {
    call.rest(1);
  }
  return {};
}

Value run_kept_code(Call call) {
  Value owner;
  const Call source = call.argument(0);
  const Known code = call.trace([&] {
    return source.site.evaluate == forms::chain ? forms::follow_chain(source, owner) : source.evaluate();
  });
  return code.value.is_blank() ? code.value : call.run_text(code, owner);
}

constexpr Function functions[] = {
    {"IF", "test:bool then:same otherwise:same?", Type::same, branch,
     "Runs or gives `then` if the test holds, and else `otherwise`. Put several actions in { }."},
    {"AND", "tests:bool+", Type::boolean, until<false>,
     "Whether all hold. It stops at the first that does not."},
    {"OR", "tests:bool+", Type::boolean, until<true>, "Whether any holds. It stops at the first that does."},
    {"NOT", "test:bool", Type::boolean, [](Call call) -> Value { return !call.truth(0); },
     "Whether it does not hold. 0, a blank, an empty list and an empty zone do not hold; everything else "
     "does."},
    {"EQ", "one:any other:any", Type::boolean, sameness<true>,
     "Whether they are the same. A number equals the text that spells it and the object with that GID; 0 "
     "equals a blank."},
    {"NE", "one:any other:any", Type::boolean, sameness<false>, "Whether they differ."},
    {"TRUE", "", Type::boolean, [](Call) -> Value { return true; }, "Yes, which is kept as 1."},
    {"FALSE", "", Type::boolean, [](Call) -> Value { return false; }, "No, which is kept as 0."},
    {"LET", "NAME:local value:any", Type::action, assign,
     "Gives a value a name, until the end of the { } or the attribute in which it stands."},
    {"SET", "NAME:variable value:any", Type::action, assign,
     "Changes a local, or one of the flow's variables, which last from node to node."},
    {"WHILE", "test:bool actions:action+", Type::action, repeat_while,
     "Repeats the actions while the test holds."},
    {"REPEAT", "times:integer actions:action+", Type::action, repeat, "Repeats the actions so many times."},
    {"DO", "code:string", Type::same, run_kept_code,
     "Runs a text as code, and gives its value. After (DO (TURN weapon use)), that code knows the weapon as "
     "SELF. A blank does nothing."},
    {"REVEAL", "value:same", Type::same, [](Call call) { return call.argument(0).revealed(); },
     "The same value, no longer guarded as a secret: it may be kept in the open or told to everyone."},
};

}  // namespace

Group control_functions() {
  return {"Logic and control", functions};
}

}  // namespace feltwork::rules::dhg
