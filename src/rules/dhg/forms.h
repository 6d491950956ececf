// The expressions that are part of the language itself, and so have no row in the table of built-ins.
#pragma once

#include "rules/dhg/function.h"

namespace feltwork::rules::dhg::forms {

Value number(Call call);
Value text(Call call);
Value gid(Call call);
Value local(Call call);
Value variable(Call call);
Value named_object(Call call);
Value sequence(Call call);
Value game_function(Call call);

// (TURN toy name). A blank anywhere along it gives a blank.
Value chain(Call call);

// The same, and the object whose attribute came last.
Value follow_chain(Call call, Value& owner);

// BETWEEN as a move's choice: the least, the most that the steps reach, and the step. Empty if there is none.
Value bounds(Call call);

// Makes its argument's value one of this type. Null for a type that takes any value as it is.
Evaluate conversion_to(Type type);

}  // namespace feltwork::rules::dhg::forms
