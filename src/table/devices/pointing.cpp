#include "table/devices/pointing.h"

namespace feltwork::table {

using devices::Answer;
using devices::Pointee;
using rules::Actions;

namespace {

Actions about(const Asked& asked, const Pointee& thing) {
  Actions offers = devices::taking(asked.offers, thing);
  return offers.empty() ? devices::aimed_at(asked.offers, thing, asked.state.game.tree()) : offers;
}

// A number is still to be dialled or measured for any other.
Answer whole(const Actions& offers) {
  const Answer answer = devices::only_one(offers);
  return answer && answer->ranges.empty() ? answer : Answer{};
}

Actions aimed(const Actions& offers, const rules::Action& aim) {
  const auto is_dialled = [](const rules::Range& range) { return range.by == rules::Range::By::dial; };
  Actions left;
  for (const rules::Action& offer : offers) {
    if (takes_up(aim, offer)) {
      left.push_back({offer.verb, aim.fields, offer.ranges});
    } else if (std::ranges::all_of(offer.ranges, is_dialled)) {
      left.push_back(offer);
    }
  }
  return left;
}

}  // namespace

Answer Pointing::point(const Asked& asked, const Pointee& thing, const std::string& device) {
  if (held_ && held_->seat == asked.seat) {
    const Actions both =
        devices::aimed_at(devices::taking(asked.offers, held_->thing), thing, asked.state.game.tree());
    if (Answer answer = whole(both)) {
      return answer;
    }
  }
  const Actions offers = about(asked, thing);
  if (!offers.empty()) {
    held_ = Held{thing, thing.face.empty() ? thing.piece : offers.front().fields.count("piece"_n), asked.seat,
                 device};
  }
  return whole(offers);
}

void Pointing::aim(world::Seat seat, std::optional<rules::Action> action) {
  aims_.erase(seat);
  if (action) {
    aims_.emplace(seat, std::move(*action));
  }
}

std::optional<Move> Pointing::narrowed(const Asked& asked, const Intent& intent) const {
  if (const auto aim = aims_.find(asked.seat); aim != aims_.end()) {
    return intent({asked.state, asked.seat, asked.viewer, aimed(asked.offers, aim->second)});
  }
  if (held_ && held_->seat == asked.seat) {
    if (std::optional<Move> move =
            intent({asked.state, asked.seat, asked.viewer, about(asked, held_->thing)})) {
      return move;
    }
  }
  return intent(asked);
}

std::optional<world::Attribute> Pointing::shown_by(std::string_view device) const {
  if (!held_ || held_->device != device) {
    return std::nullopt;
  }
  return world::Attribute{"pointed"_n, held_->node, world::only(held_->seat)};
}

}  // namespace feltwork::table
