// A small game written in a test, and running.
#pragma once

#include <functional>

#include "rules/game.h"

namespace feltwork::tests {

// A whole game.xml, whose first line is <game> and whose second is the first of `body`.
std::string game_xml(const std::string& body, const std::string& seats = "2 4");

// The message of the fault that this throws, or "".
std::string fault_of(const std::function<void()>& attempt);

class Sketch {
 public:
  explicit Sketch(const std::string& body, int seats = 2, const std::string& seed = "seed");
  explicit Sketch(rules::Game laid, const std::string& seed = "seed");

  // Makes the seat's offered move with this verb and these fields, then lets chance and pauses pass.
  // Throws if it is not offered.
  void act(world::Seat seat, std::string_view verb, const world::Attributes& fields = {});

  // Returns a zone's cards to the stock, and fills it from there with these faces, from the bottom up.
  void stack(std::string_view zone, std::string_view faces);
  std::string faces(std::string_view zone) const;

  void set(std::string_view path, std::string_view attribute, world::Value value);

  // The verbs that the seat is offered, one for each action.
  std::string verbs(world::Seat seat) const;

  // An attribute of the node at a path, as text.
  std::string at(std::string_view path, std::string_view attribute) const;
  world::NodeId id(std::string_view path) const { return game.tree().at(path).value(); }

  // The texts of the `text` events that the viewer has had since the last move.
  std::vector<std::string> told(world::Viewer viewer) const;

  // The open prompt's name and seats, as in "challenge 0 2", or "over".
  std::string position() const;

  rules::Game game;
  rules::Generator chance;
  world::Events events;

 private:
  void settle();
};

// A bundled game, started.
Sketch bundled(const std::string& id, int seats, const json::object& options = {},
               const std::string& seed = "seed");

// What the code gives as a text, in a game that also has these elements.
std::string value_of(const std::string& code, const std::string& elements = "");

}  // namespace feltwork::tests
