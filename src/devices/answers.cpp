#include "devices/answers.h"

#include <cmath>

#include "world/view.h"

namespace feltwork::devices {

using rules::Action;
using rules::Actions;
using rules::Range;
using world::NodeId;

namespace {

Actions those(Actions offers, const auto& fits) {
  std::erase_if(offers, [&](const Action& offer) { return !fits(offer); });
  return offers;
}

Action by_face(Action offer) {
  if (offer.fields.has("card"_n)) {
    offer.fields.unset("piece"_n);
  }
  return offer;
}

Answer dialled(Answer answer, const Dials& dials) {
  for (const Range& range : answer ? answer->ranges : std::vector<Range>{}) {
    if (const auto dial = dials.find(range.field.text());
        dial != dials.end() && range.by == Range::By::dial) {
      const std::int64_t steps = (std::int64_t{range.max} - range.min) / range.step;
      answer->fields.set({range.field, range.min + range.step * std::llround(dial->second * steps)});
    }
  }
  return answer;
}

}  // namespace

Answer only_one(const Actions& offers) {
  const auto is_like_the_first = [&](const Action& offer) {
    return by_face(offer) == by_face(offers.front());
  };
  return !offers.empty() && std::ranges::all_of(offers, is_like_the_first) ? Answer{offers.front()}
                                                                           : Answer{};
}

Actions taking(const Actions& offers, const Pointee& thing) {
  return those(offers, [&](const Action& offer) {
    return thing.face.empty() ? offer.fields.integer("piece"_n, -1) == thing.piece
                              : offer.fields.text("card"_n) == thing.face;
  });
}

Actions aimed_at(const Actions& offers, const Pointee& thing, const world::Tree& game) {
  if (!thing.face.empty() || game.find(thing.piece) == nullptr) {
    return {};
  }
  const std::string reference = "gid" + std::to_string(thing.piece);
  return those(offers, [&](const Action& offer) {
    return offer.fields.integer("square"_n, -1) == game[thing.piece].parent ||
           std::ranges::any_of(
               offer.fields, [&](const world::Attribute& field) { return field.value.text() == reference; });
  });
}

Answer throw_among(const Actions& offers) {
  return only_one(those(offers, [](const Action& offer) { return !dice_of(offer).empty(); }));
}

std::vector<NodeId> dice_of(const Action& roll) {
  std::vector<NodeId> dice;
  for (const std::string_view word : world::words_of(roll.fields.text("dice"_n))) {
    if (const std::int64_t id = world::read_value(word).integer(); id > 0 && id < world::most_nodes) {
      dice.push_back(static_cast<NodeId>(id));
    }
  }
  return dice;
}

rules::Thrown thrown_as(const std::vector<int>& pips, int sides, const Action& roll,
                        const world::Tree& game) {
  const std::vector<NodeId> dice = dice_of(roll);
  rules::Thrown thrown;
  for (std::size_t place = 0; pips.size() == dice.size() && place < dice.size(); ++place) {
    const world::Node* die = game.find(dice[place]);
    if (die != nullptr && die->integer("held"_n) != 0) {
      continue;
    }
    if (die == nullptr || die->count("sides"_n) != sides || pips[place] < 1 || pips[place] > sides) {
      return {};
    }
    thrown[dice[place]] = pips[place];
  }
  return thrown;
}

std::string dice_text(const std::vector<NodeId>& dice, const world::Tree& game, world::Viewer viewer) {
  constexpr std::size_t most_shown = 32;
  std::string text;
  for (const NodeId id : std::span{dice}.first(std::min(dice.size(), most_shown))) {
    const world::Node* die = game.find(id);
    const auto seen = [&](world::Name name) {
      const world::Attribute* attribute = die != nullptr ? die->find(name) : nullptr;
      return attribute != nullptr ? world::seen(*attribute, viewer).integer() : 0;
    };
    text += (text.empty() ? "" : " ") + std::to_string(seen("pips"_n)) + "/" +
            std::to_string(seen("sides"_n)) + (seen("held"_n) != 0 ? "h" : "");
  }
  return text;
}

Answer swing_among(const Actions& offers, int force) {
  const auto swing_of = [](const Action& offer) {
    return std::ranges::find(offer.ranges, Range::By::swing, &Range::by);
  };
  Answer answer =
      only_one(those(offers, [&](const Action& offer) { return swing_of(offer) != offer.ranges.end(); }));
  if (answer) {
    answer->fields.set({swing_of(*answer)->field, force});
  }
  return answer;
}

Answer press_among(const Actions& offers, std::string_view verb, const Dials& dials) {
  return dialled(only_one(those(offers, [&](const Action& offer) { return offer.verb.text() == verb; })),
                 dials);
}

Answer dial_among(const Actions& offers, std::string_view choice, const Dials& dials) {
  const auto has_choice = [&](const Action& offer) {
    return std::ranges::any_of(offer.ranges, [&](const Range& range) {
      return range.by == Range::By::dial && range.field.text() == choice;
    });
  };
  return dialled(only_one(those(offers, has_choice)), dials);
}

}  // namespace feltwork::devices
