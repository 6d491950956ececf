// Cards as DHG and a game's XML know them.
#pragma once

#include "rules/dhg/machine.h"
#include "rules/tags.h"

namespace feltwork::cards {

rules::dhg::Group card_functions();
rules::dhg::Group notice_functions();
rules::Tags card_tags();

// A card's rank and suit, and the attributes of its <face>. Each is as secret as the face.
std::optional<rules::dhg::Value> card_trait(rules::dhg::Call call, const world::Node& card, world::Name name);

}  // namespace feltwork::cards
