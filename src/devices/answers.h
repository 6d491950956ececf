// Which of the moves on offer a device means. Each gives nothing unless exactly one fits.
#pragma once

#include <map>

#include "rules/action.h"
#include "rules/stage.h"

namespace feltwork::devices {

using Answer = std::optional<rules::Action>;

// Offers that differ only in which of two like cards they take count as one.
Answer only_one(const rules::Actions& offers);

// Something that is pointed at: a card by its face, or a piece.
struct Pointee {
  std::string face;
  world::NodeId piece = 0;
};

// The offers that take it, and those that have it as their target.
rules::Actions taking(const rules::Actions& offers, const Pointee& thing);
rules::Actions aimed_at(const rules::Actions& offers, const Pointee& thing, const world::Tree& game);

Answer throw_among(const rules::Actions& offers);
std::vector<world::NodeId> dice_of(const rules::Action& roll);

// What real dice show, in the order of the roll's. Empty unless they are as many, and of the same kind.
rules::Thrown thrown_as(const std::vector<int>& pips, int sides, const rules::Action& roll,
                        const world::Tree& game);

// As a `dice` port has them.
std::string dice_text(const std::vector<world::NodeId>& dice, const world::Tree& game, world::Viewer viewer);

Answer swing_among(const rules::Actions& offers, int force);

// How far each dial is turned, from 0 to 1, by the name of the choice that it stands for.
using Dials = std::map<std::string, double, std::less<>>;

// Both set every number of the move for which there is a dial.
Answer press_among(const rules::Actions& offers, std::string_view verb, const Dials& dials);
Answer dial_among(const rules::Actions& offers, std::string_view choice, const Dials& dials);

}  // namespace feltwork::devices
