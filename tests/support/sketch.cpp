#include "tests/support/sketch.h"

#include <algorithm>

#include "bots/simulation.h"
#include "cards/zone.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "world/view.h"

namespace feltwork::tests {
namespace {

rules::Game laid_out(const std::string& body, int seats) {
  const rules::SharedDefinition definition =
      rules::read_definition({{"game.xml", game_xml(body)}}, catalog().builtins);
  return {definition, rules::set_up(*definition, seats)};
}

}  // namespace

std::string game_xml(const std::string& body, const std::string& seats) {
  return R"(<game id="trial" name="Sketch" seats=")" + seats + "\">\n" + body + "\n</game>\n";
}

std::string fault_of(const std::function<void()>& attempt) {
  try {
    attempt();
    return "";
  } catch (const rules::Fault& fault) {
    return fault.what();
  }
}

Sketch::Sketch(const std::string& body, int seats, const std::string& seed)
    : Sketch{laid_out(body, seats), seed} {}

Sketch::Sketch(rules::Game laid, const std::string& seed) : game{std::move(laid)}, chance{seed} {
  game.start({&events, &chance});
  settle();
}

void Sketch::act(world::Seat seat, std::string_view verb, const world::Attributes& fields) {
  rules::Actions offers = game.actions(seat);
  std::ranges::move(game.asides(seat), std::back_inserter(offers));
  for (rules::Action& offer : offers) {
    const auto fits = [&](const world::Attribute& field) {
      return std::ranges::count(offer.ranges, field.name, &rules::Range::field) > 0 ||
             (offer.fields.has(field.name) && offer.fields.find(field.name)->value == field.value);
    };
    if (offer.verb.text() == verb && std::ranges::all_of(fields, fits)) {
      std::ranges::for_each(fields, [&](const world::Attribute& field) { offer.fields.set(field); });
      events.clear();
      game.apply(seat, offer, {&events, &chance});
      settle();
      return;
    }
  }
  throw std::logic_error{"seat " + std::to_string(seat) + " cannot " + std::string{verb} + " at " +
                         position()};
}

void Sketch::settle() {
  while (bots::pass_time(game, {&events, &chance})) {
  }
  game.check_offers();
}

void Sketch::stack(std::string_view zone, std::string_view faces) {
  world::Tree tree = game.tree();
  const world::NodeId stock = cards::stock(tree);
  for (const world::NodeId card : std::vector{tree[id(zone)].children}) {
    cards::move_card(tree, card, stock, world::no_one);
  }
  for (const std::string_view face : world::words_of(faces)) {
    const std::vector<world::NodeId>& spare = tree[stock].children;
    const auto found =
        std::ranges::find(spare, face, [&](world::NodeId card) { return tree[card].text("card"_n); });
    cards::move_card(tree, spare.at(found - spare.begin()), id(zone), cards::audience_of(tree, id(zone)));
  }
  game = game.with(tree);
}

std::string Sketch::faces(std::string_view zone) const {
  std::string list;
  for (const world::NodeId card : game.tree()[id(zone)].children) {
    list.append(list.empty() ? "" : " ").append(game.tree()[card].text("card"_n));
  }
  return list;
}

void Sketch::set(std::string_view path, std::string_view attribute, world::Value value) {
  world::Tree tree = game.tree();
  tree.set(id(path), world::Name{attribute}, std::move(value));
  game = game.with(tree);
}

std::string Sketch::verbs(world::Seat seat) const {
  std::string list;
  for (const rules::Action& offer : game.actions(seat)) {
    list.append(list.empty() ? "" : " ").append(offer.verb.text());
  }
  return list;
}

std::string Sketch::at(std::string_view path, std::string_view attribute) const {
  return game.tree()[id(path)].written(world::Name{attribute});
}

std::vector<std::string> Sketch::told(world::Viewer viewer) const {
  std::vector<std::string> texts;
  for (const world::Event& event : world::view(events, viewer)) {
    if (event.kind == "text"_n) {
      texts.emplace_back(event.details.text("text"_n));
    }
  }
  return texts;
}

std::string Sketch::position() const {
  if (!game.prompt()) {
    return "over";
  }
  std::string text{game.resting_node()->id.text()};
  for (world::Seat seat = 0; seat < rules::seat_count(game.tree()); ++seat) {
    text += world::includes(game.prompt()->seats, seat) ? " " + std::to_string(seat) : "";
  }
  return text;
}

Sketch bundled(const std::string& id, int seats, const json::object& options, const std::string& seed) {
  const rules::SharedDefinition definition = catalog().games.at(id).definition;
  world::Tree tree = rules::set_up(*definition, seats);
  rules::choose_options(tree, *definition, options);
  return Sketch{rules::Game{definition, tree}, seed};
}

std::string value_of(const std::string& code, const std::string& elements) {
  const std::string flow =
      R"(<flow name="f"><action id="a" do=")" + ("(UPDATES GAME result " + code + ")") + "\"/></flow>";
  return Sketch{flow + elements, 3}.at("", "result");
}

}  // namespace feltwork::tests
