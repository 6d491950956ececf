// From a game's files to its definition. Names are declared first, so nothing depends on the order in which
// a maker writes things.
#include <algorithm>

#include "rules/reading/reading.h"
#include "rules/setup.h"
#include "world/json.h"

namespace feltwork::rules {
namespace {

using reading::Reading;

constexpr int usual_side_mm = 600;
constexpr int shortest_side_mm = 100;
constexpr int longest_side_mm = 10'000;
constexpr int largest_option = 1'000'000;
constexpr std::size_t most_options = 100;

void read_heading(Reading& reading, const Element& element) {
  Definition& game = reading.game;
  const Setting& id = element.required("id");
  if (!is_plain_name(id.value) || id.value != lower_case(id.value) ||
      id.value.find('.') != std::string::npos) {
    throw Fault{id.value_place, in_quotes(id.value) + " cannot be a game's id",
                "Use small letters, digits, '-' and '_'."};
  }
  const Setting& seats = element.required("seats");
  const std::vector<int> range = numbers_in(seats, 1, world::most_seats);
  if (range.size() > 2 || range.front() > range.back()) {
    throw Fault{seats.value_place, "seats takes one number, or the fewest and the most",
                "Write seats=\"2 6\"."};
  }
  game.id = id.value;
  game.name = world::Name::bounded(element.text("name")).text();
  game.min_seats = range.front();
  game.max_seats = range.back();
  game.teams = number_in(element, "teams", 0, 0, game.min_seats);
  game.width_mm = number_in(element, "width", usual_side_mm, shortest_side_mm, longest_side_mm);
  game.height_mm = number_in(element, "height", usual_side_mm, shortest_side_mm, longest_side_mm);
}

void read_option(Reading& reading, const Element& element) {
  std::vector<Option>& options = reading.game.options;
  const Setting& name = element.required("name");
  const Setting* choices = element.find("choices");
  Option option{reading::word_in(name), 0,
                choices != nullptr ? numbers_in(*choices, 0, largest_option) : std::vector{0, 1}};
  option.standard = number_in(element, "default", option.choices.front(), 0, largest_option);
  if (world::is_reserved(name.value) || std::ranges::count(options, option.name, &Option::name) > 0) {
    throw Fault{name.value_place, in_quotes(name.value) + " is taken", "Choose another name."};
  }
  if (std::ranges::count(option.choices, option.standard) == 0) {
    throw Fault{element.find("default")->value_place, "this default is not among the choices",
                "List it in choices=\"...\"."};
  }
  if (options.size() == most_options) {
    throw Fault{element.place, "a game can have " + std::to_string(most_options) + " house rules"};
  }
  options.push_back(std::move(option));
}

void declare(Reading& reading, const Element& root, const std::vector<Element>& functions) {
  read_heading(reading, root);
  reading.each(root.children, "options", [&](const Element& options) {
    reading.each(options.children, "option", [&](const Element& option) { read_option(reading, option); });
  });
  reading.each(root.children, "secret", [&](const Element& secret) { read_secret(reading, secret); });
  read_objects(reading, root);
  declare_functions(reading, functions);
}

void compile(Reading& reading, const Element& root, const std::vector<Element>& functions) {
  Definition& game = reading.game;
  compile_functions(reading, functions);
  reading.each(root.children, "trigger", [&](const Element& element) {
    game.triggers.push_back(
        {std::string{element.text("id")}, element.place,
         reading.compile(element.required("if"), {.gives = dhg::Type::boolean, .may_change = false}),
         reading.compile(element.required("do"), {})});
  });
  read_flows(reading, root);
  compile_kept_code(reading);
  if (const Setting* bot = root.find("bot")) {
    game.bot = std::get<BotStep>(reading.step<BotStep>(*bot).step);
  }
}

void warn_of_unused(Reading& reading, const std::vector<Element>& functions) {
  std::vector<std::string_view> hooks;
  for (const Hook& hook : reading.builtins.hooks) {
    if (hook.needs.empty() || reading.game.has_object(hook.needs)) {
      hooks.push_back(hook.name);
    }
  }
  for (const Element& function : functions) {
    if (const std::string_view hook = nearest(function.name, hooks);
        !hook.empty() && !reading.mentions.called.contains(function.name)) {
      reading.findings.warn(function.place, "nothing calls " + function.name,
                            "Did you mean the hook " + in_quotes(hook) + "?");
    }
  }
}

// Each stage waits for the one before to be free of errors, whose echoes would only mislead.
void read(Reading& reading, const Files& files, const Assets* assets) {
  Findings& findings = reading.findings;
  Element root = read_files(reading, files);
  std::vector<Element> functions;
  for (Element& element : std::exchange(root.children, {})) {
    (reading::is_function(element) ? functions : root.children).push_back(std::move(element));
  }
  check_tags(root, "", reading.builtins.tags, findings);
  if (!findings.has_errors()) {
    declare(reading, root, functions);
  }
  if (findings.has_errors()) {
    return;
  }
  compile(reading, root, functions);
  check_mentions(reading, assets);
  if (!findings.has_errors()) {
    check_reach(reading);
    warn_of_unused(reading, functions);
    set_up(reading.game, reading.game.max_seats);
  }
}

}  // namespace

Verdict check_definition(const Files& files, const Builtins& builtins, const Assets* assets) {
  const auto game = std::make_shared<Definition>();
  game->program.builtins = builtins.functions;
  game->program.traits = builtins.traits;
  game->samplers = builtins.samplers;
  Reading reading{builtins, *game};
  reading.findings.attempt({world::Name{main_file}}, [&] { read(reading, files, assets); });
  game->edition = edition_of(game->files);
  return {reading.findings.has_errors() ? nullptr : game, reading.findings.sorted(),
          std::move(reading.mentions.texts)};
}

SharedDefinition read_definition(const Files& files, const Builtins& builtins) {
  const Verdict verdict = check_definition(files, builtins);
  if (!verdict.definition) {
    throw Fault{*std::ranges::find(verdict.problems, false, &Problem::is_warning)};
  }
  return verdict.definition;
}

}  // namespace feltwork::rules
