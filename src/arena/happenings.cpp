#include "arena/happenings.h"

#include "arena/page/laying.h"
#include "arena/placing.h"
#include "arena/walls.h"
#include "rules/flow.h"

namespace feltwork::arena {

using rules::Action;
using rules::Prompt;
using rules::dhg::Value;
using world::Node;
using world::root;
using world::Tree;

namespace {

struct Telling {
  std::string_view verb;
  std::string_view hook;
  std::string_view bodies;  // the fields that name them, in the order of the hook's parameters
};

constexpr std::array tellings{Telling{"enter", "ENTER", "zone body"},
                              Telling{"leave", "LEAVE", "zone body"},
                              Telling{"hit", "HIT", "body other"},
                              Telling{"shot", "SHOT", "body shooter"},
                              Telling{"rested", "RESTED", ""},
                              Telling{"place", "PLACED", ""},
                              Telling{"away", "PLACED", "body"},
                              Telling{"remove", "PLACED", "body"},
                              Telling{"goal", "GOAL", ""},
                              Telling{"drawn", "DRAWN", ""}};

bool is_a_stale_goal(const Tree& game, const Action& happening) {
  const std::optional<NodeId> page = page::page_in(game);
  return happening.verb == "goal"_n &&
         (!page || game[*page].count("resets"_n) != happening.fields.count("resets"_n));
}

void tell(rules::dhg::Machine& machine, Tree& game, const Action& happening) {
  const auto* telling = std::ranges::find(tellings, happening.verb.text(), &Telling::verb);
  if (telling == tellings.end() || is_a_stale_goal(game, happening)) {
    return;
  }
  std::vector<Value> arguments;
  for (const std::string_view field : world::words_of(telling->bodies)) {
    const NodeId body = happening.fields.count(world::Name{field});
    if (!model_of(game, body)) {
      return;
    }
    arguments.push_back(Value::object(body));
  }
  if (happening.verb == "hit"_n) {
    arguments.emplace_back(happening.fields.integer("speed"_n));
  } else if (happening.verb == "place"_n) {
    arguments = {Value::object(place(game, happening.fields))};
  } else if (happening.verb == "away"_n) {
    game.set(happening.fields.count("body"_n), "away"_n, 1);
    open_walls(game, model_of(game, happening.fields.count("body"_n)).value());
  } else if (happening.verb == "remove"_n) {
    remove_body(game, happening.fields.count("body"_n));
    arguments = {Value{}};
  }
  if (const rules::dhg::GameFunction* hook = machine.program().function(telling->hook)) {
    machine.run(hook->code, std::span{arguments}.first(std::min(arguments.size(), hook->parameters.size())));
  }
}

bool is_timed(const std::optional<Prompt>& prompt) {
  return prompt && prompt->asks == Prompt::Asks::arena && prompt->timeout_ms > 0;
}

// A wait's time runs from the first report that finds it open.
void note_wait(rules::Game& game) {
  Tree tree = game.tree();
  const NodeId arena = arena_in(tree).value();
  if (const std::optional<Prompt> prompt = game.prompt(); !is_timed(prompt)) {
    tree.unset(arena, "wait"_n);
    tree.unset(arena, "ends"_n);
  } else if (tree[arena].integer("wait"_n) != prompt->serial) {
    tree.set(arena, "wait"_n, prompt->serial);
    tree.set(arena, "ends"_n, tree[arena].integer("clock"_n) + prompt->timeout_ms);
  }
  game = game.with(std::move(tree));
}

bool feels(const Tree& game, NodeId part, std::string_view model) {
  return lists(game[part].text("feels"_n), model) ||
         std::ranges::any_of(game[part].children, [&](NodeId child) { return feels(game, child, model); });
}

// What could pass between these two.
void add_meetings(const Tree& game, NodeId one, NodeId other, rules::Actions& could) {
  const NodeId model = model_of(game, one).value();
  const std::string_view others = game[other].text("model"_n);
  if (feels(game, model, others)) {
    could.push_back({"enter"_n, {{"zone"_n, one}, {"body"_n, other}}});
    could.push_back({"leave"_n, could.back().fields});
  }
  if (lists(game[model].text("tells"_n), others)) {
    could.push_back({"hit"_n, {{"body"_n, one}, {"other"_n, other}, {"speed"_n, 200}}});
  }
  if (lists(game[model].text("tells"_n), "shot") && game[other].integer("armed"_n) != 0) {
    could.push_back({"shot"_n, {{"body"_n, one}, {"shooter"_n, other}}});
  }
}

}  // namespace

void hear(rules::Game& game, const Action& happening, const rules::Surroundings& around) {
  const rules::FlowNode* node = game.resting_node();
  if (node == nullptr) {
    return;
  }
  Tree tree = game.tree();
  const NodeId arena = arena_in(tree).value();
  const std::int64_t clock = std::max(tree[arena].integer("clock"_n), happening.fields.integer("clock"_n));
  tree.set(arena, "clock"_n, clock);
  const bool is_late = is_timed(game.prompt()) && tree[arena].integer("wait"_n) == game.prompt()->serial &&
                       clock >= tree[arena].integer("ends"_n);
  rules::Runner runner{game.definition(), tree, around};
  tell(runner.machine(), tree, happening);
  if (is_late) {
    runner.leave(*node, node->next);
  } else {
    runner.stay(*node);
  }
  game = game.with(std::move(tree));
  note_wait(game);
}

std::optional<std::int64_t> time_to_tell(const rules::Game& game) {
  const Node& arena = game.tree()[arena_in(game.tree()).value()];
  if (arena.integer("wait"_n) != (is_timed(game.prompt()) ? game.prompt()->serial : 0)) {
    return 0;
  }
  return arena.has("ends"_n) ? std::optional{arena.integer("ends"_n)} : std::nullopt;
}

Action imagine(const rules::Game& game, rules::Generator& generator) {
  constexpr int longest_step_ms = 2000;
  constexpr int usual_steps_in_a_wait = 12;
  const Tree& tree = game.tree();
  std::vector<NodeId> bodies;
  std::ranges::copy_if(tree[root].children, std::back_inserter(bodies), [&](NodeId id) {
    return tree[id].kind == "body"_n && tree[id].integer("away"_n) == 0 && model_of(tree, id);
  });
  rules::Actions could;
  generator.shuffle(bodies);
  for (std::size_t tried = 0; tried < bodies.size() && could.empty(); ++tried) {
    for (const NodeId other : bodies) {
      if (other != bodies[tried]) {
        add_meetings(tree, bodies[tried], other, could);
      }
    }
  }
  if (const std::optional<NodeId> page = page::page_in(tree); page && tree[*page].has("goal"_n)) {
    could.push_back({"goal"_n, {{"resets"_n, tree[*page].count("resets"_n)}}});
  }
  could.push_back({"rested"_n});
  Action happening = could[generator.below(could.size())];
  const Node& arena = tree[arena_in(tree).value()];
  const std::int64_t soon = arena.integer("clock"_n) + 1 + generator.below(longest_step_ms);
  happening.fields.set(
      {"clock"_n, generator.below(usual_steps_in_a_wait) == 0 ? arena.integer("ends"_n, soon) : soon});
  return happening;
}

}  // namespace feltwork::arena
