#include "table/outlook.h"

#include "table/by_hand.h"
#include "world/view.h"

namespace feltwork::table {

using world::Writer;

namespace {

constexpr std::array guidance_fields{"actions", "asides", "refusals", "order", "by_hand"};

std::string offers_text(const rules::Actions& actions, const State& state) {
  Writer out;
  out.array([&] {
    for (const rules::Action& action : actions) {
      write(out, action, state.prompt_number());
    }
  });
  return std::string{out.text()};
}

std::string refusals_text(const std::vector<rules::Obstacle>& obstacles) {
  return world::object_text([&](Writer& out) {
    for (const rules::Obstacle& obstacle : obstacles) {
      out.key(std::to_string(obstacle.piece)).value(obstacle.reason);
    }
  });
}

std::string order_text(const std::vector<rules::ZoneOrder>& orders) {
  return world::object_text([&](Writer& out) {
    for (const rules::ZoneOrder& order : orders) {
      out.key(std::to_string(order.zone)).values(order.pieces);
    }
  });
}

std::string by_hand_text(const State& state) {
  const rules::Game seen_by_all = state.game.view(world::spectator);
  Writer out;
  out.array([&] {
    for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
      const rules::Actions actions = answers_by_hand(state, seen_by_all, seat);
      const rules::Actions asides = asides_by_hand(state, seen_by_all, seat);
      if (!actions.empty() || !asides.empty()) {
        out.object([&] {
          out.key("seat").value(seat);
          out.key("actions").value(world::Raw{offers_text(actions, state)});
          out.key("asides").value(world::Raw{offers_text(asides, state)});
        });
      }
    }
  });
  return std::string{out.text()};
}

}  // namespace

world::Tree no_one_present() {
  world::Tree live{"live"_n};
  live.set(world::root, "present"_n, 0);
  return live;
}

Outlook::Outlook(const State& state, world::Viewer viewer)
    : viewer_{viewer}, seen_{world::view(state.game.tree(), viewer)}, told_{guidance(state, true)} {}

void Outlook::write_view(Writer& out, const State& state, const world::Tree& live) const {
  out.key("version").value(state.version);
  out.key("status").value(state.status());
  write(out.key("seat"), viewer_ ? world::Value{*viewer_} : world::Value{});
  for (std::size_t field = 0; field < told_.size(); ++field) {
    out.key(guidance_fields[field]).value(world::Raw{told_[field]});
  }
  out.key("world").object([&] {
    write(out.key("game"), state.game.tree(), viewer_);
    write(out.key("table"), state.table, viewer_);
    write(out.key("live"), live, viewer_);
  });
}

void Outlook::write_change(Writer& out, const Step& step) {
  const State& after = step.after;
  out.key("version").value(after.version);
  if (step.before.status() != after.status()) {
    out.key("status").value(after.status());
  }
  step.game.write(out, "game", viewer_);
  step.table.write(out, "table", viewer_);
  if (const world::Events events = world::view(step.events, viewer_); !events.empty()) {
    write(out.key("events"), events);
  }

  step.game.follow(seen_, viewer_);
  Guidance fresh = guidance(after, step.at_rest);
  for (std::size_t field = 0; field < told_.size(); ++field) {
    if (fresh[field] != told_[field]) {
      out.key(guidance_fields[field]).value(world::Raw{fresh[field]});
    }
  }
  told_ = std::move(fresh);
}

Outlook::Guidance Outlook::guidance(const State& state, bool at_rest) const {
  const rules::Game game = state.game.with(seen_);
  Guidance guidance{"[]", "[]", "{}", order_text(game.orders()), "[]"};
  if (!at_rest || !state.in_play()) {
    return guidance;
  }
  try {
    if (has_moves_by_hand(state)) {
      guidance[4] = by_hand_text(state);
    }
    if (viewer_ && !game.prompt()->is_physical) {
      guidance[0] = offers_text(game.actions(*viewer_), state);
      guidance[1] = offers_text(game.asides(*viewer_), state);
      guidance[2] = refusals_text(game.obstacles(*viewer_));
    }
  } catch (const rules::Fault&) {
    // A maker's flow has led a C++ step astray. The table stays open for an undo or for mended rules.
    return guidance;
  }
  return guidance;
}

}  // namespace feltwork::table
