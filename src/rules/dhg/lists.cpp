// Lists, and loops over them.
#include <algorithm>

#include "rules/dhg/machine.h"
#include "rules/dhg/numbers.h"

namespace feltwork::rules::dhg {
namespace {

// Names each item in turn, and calls `visit` with it until that gives false. Gives whether none did.
bool each_item(Call call, const auto& visit) {
  const Known source = call.argument(1).traced();
  return std::ranges::all_of(call.as_list(source.value), [&](Value item) {
    call.argument(0).slot() = {item, source.audience};
    return visit(item);
  });
}

void every_item(Call call, const auto& visit) {
  each_item(call, [&](Value item) {
    visit(item);
    return true;
  });
}

Value for_each(Call call) {
  every_item(call, [&](Value) { call.rest(2); });
  return {};
}

Value where(Call call) {
  Items kept;
  every_item(call, [&](Value item) {
    if (call.truth(2)) {
      kept.push_back(item);
    }
  });
  return call.make_list(kept);
}

Value map(Call call) {
  Items results;
  every_item(call, [&](Value) { call.append(results, call.value(2)); });
  return call.make_list(results);
}

Value any(Call call) {
  return !each_item(call, [&](Value) { return !call.truth(2); });
}

Value all(Call call) {
  return each_item(call, [&](Value) { return call.truth(2); });
}

Value total(Call call) {
  std::int64_t so_far = 0;
  every_item(call, [&](Value) { so_far = sum(call, so_far, call.integer(2)); });
  return so_far;
}

Value best(Call call) {
  Items leaders;
  std::int64_t highest = std::numeric_limits<std::int64_t>::min();
  every_item(call, [&](Value item) {
    const std::int64_t measure = call.integer(2);
    if (measure > highest) {
      leaders.clear();
      highest = measure;
    }
    if (measure == highest) {
      leaders.push_back(item);
    }
  });
  return call.make_list(leaders);
}

Value sort(Call call) {
  std::multimap<std::int64_t, Value> measured;
  every_item(call, [&](Value item) { measured.emplace(call.integer(2), item); });
  Items sorted;
  for (const auto& [measure, item] : measured) {
    sorted.push_back(item);
  }
  return call.make_list(sorted);
}

Value list(Call call) {
  Items items;
  for (std::size_t place = 0; place < call.count(); ++place) {
    call.append(items, call.value(place));
  }
  return call.make_list(items);
}

Value range(Call call) {
  const std::int64_t first = call.integer(0);
  const std::int64_t last = call.integer(1);
  const std::int64_t step = call.count() > 2 ? call.integer(2) : 1;
  if (step == 0) {
    call.fail("a step of 0 never gets there");
  }
  Items numbers;
  for (std::int64_t number = first;
       (step > 0 ? number <= last : number >= last) && numbers.size() <= longest_list;
       number = sum(call, number, step)) {
    numbers.emplace_back(number);
  }
  return call.make_list(numbers);
}

Value item_at(Values items, std::int64_t position) {
  return position >= 1 && position <= std::ssize(items) ? items[position - 1] : Value{};
}

Value nth(Call call) {
  const Values items = call.list(0);
  return item_at(items, call.integer(1));
}

Value pick(Call call) {
  const Values items = call.list(0);
  return items.empty() ? Value{} : items[call.chance().below(items.size())];
}

std::int64_t position_in(Call call, Values items, Value wanted) {
  const auto found = std::ranges::find_if(items, [&](Value item) { return call.same(item, wanted); });
  call.machine.spend(found - items.begin());
  return found != items.end() ? found - items.begin() + 1 : 0;
}

Value position(Call call) {
  const Value wanted = call.value(0);
  return position_in(call, call.list(1), wanted);
}

Value without(Call call) {
  const Values items = call.list(0);
  const Values unwanted = call.list(1);
  Items kept;
  std::ranges::copy_if(items, std::back_inserter(kept),
                       [&](Value item) { return position_in(call, unwanted, item) == 0; });
  return call.make_list(kept);
}

Value distinct(Call call) {
  Items kept;
  for (const Value item : call.list(0)) {
    if (position_in(call, {kept.data(), kept.size()}, item) == 0) {
      kept.push_back(item);
    }
  }
  return call.make_list(kept);
}

// These three look at a zone as it lies, without making a list of it.
Value count(Call call) {
  const Value things = call.value(0);
  const std::vector<world::NodeId>* held = call.contents(things);
  return held != nullptr ? held->size() : call.as_list(things).size();
}

Value empty(Call call) {
  return count(call).number() == 0;
}

Value last(Call call) {
  const Value things = call.value(0);
  if (const std::vector<world::NodeId>* held = call.contents(things)) {
    return held->empty() ? Value{} : Value::object(held->back());
  }
  const Values items = call.as_list(things);
  return item_at(items, std::ssize(items));
}

constexpr Function functions[] = {
    {"FOR", "NAME:item list:list actions:action+", Type::action, for_each,
     "Runs the actions for each item, under that name. It goes through the list as it was at the start."},
    {"WHERE", "NAME:item list:list test:bool", Type::list, where, "The items for which the test holds."},
    {"MAP", "NAME:item list:list value:any", Type::list, map,
     "The value for each item. Blanks are left out, and lists are joined."},
    {"ANY", "NAME:item list:list test:bool", Type::boolean, any, "Whether the test holds for some item."},
    {"ALL", "NAME:item list:list test:bool", Type::boolean, all, "Whether the test holds for every item."},
    {"SUM", "NAME:item list:list number:integer", Type::integer, total, "The sum of a number for each item."},
    {"BEST", "NAME:item list:list number:integer", Type::list, best,
     "The items for which the number is highest: several, if they tie."},
    {"SORT", "NAME:item list:list number:integer", Type::list, sort,
     "The items in rising order of a number."},
    {"LIST", "items:any*", Type::list, list,
     "A list of these items. Blanks are left out, and lists are joined."},
    {"ITEMS", "things:list", Type::list, [](Call call) -> Value { return call.list(0); },
     "What a zone, a square or a board holds now, or the words of a text, as a list to keep or to join."},
    {"RANGE", "first:integer last:integer step:integer?", Type::list, range,
     "The numbers from `first` to `last`."},
    {"BETWEEN", "least:integer most:integer step:integer?", Type::list, range,
     "As a move's choice, a number that the player dials, where RANGE would offer a button for each. The "
     "move's `if` cannot use it."},
    {"COUNT", "list:list", Type::integer, count, "How many items it has."},
    {"EMPTY", "list:list", Type::boolean, empty, "Whether it has none."},
    {"FIRST", "list:list", Type::any, [](Call call) { return item_at(call.list(0), 1); },
     "The first item, or a blank. In a zone, that is the bottom card, or the one that was led."},
    {"LAST", "list:list", Type::any, last, "The last item, or a blank."},
    {"TOP", "zone:list", Type::any, last,
     "The card or piece that came last to a zone or a square, or a blank."},
    {"NTH", "list:list position:integer", Type::any, nth, "The item at a position, from 1, or a blank."},
    {"PICK", "list:list", Type::any, pick, "An item drawn at random, or a blank."},
    {"IN", "item:any list:list", Type::boolean, [](Call call) -> Value { return position(call).truth(); },
     "Whether the list has the item."},
    {"POSITION", "item:any list:list", Type::integer, position,
     "Where the item stands in the list, from 1, or 0."},
    {"WITHOUT", "list:list items:list", Type::list, without, "The list, less those items."},
    {"DISTINCT", "list:list", Type::list, distinct, "The list without its repeats."},
};

}  // namespace

Group list_functions() {
  return {"Lists and loops", functions};
}

}  // namespace feltwork::rules::dhg
