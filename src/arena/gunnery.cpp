#include "arena/gunnery.h"

namespace feltwork::arena {
namespace {

constexpr float travel_a_tick = 1100 * tick_s / unit_mm;
constexpr float sights_travel_a_tick = 2600 * tick_s / unit_mm;
constexpr float unseen_share = 0.8F;  // of the way from the eye to the pane, where a shot would dazzle
constexpr Tick reloads_for = ticks_in(400);
constexpr Tick flies_for = ticks_in(1000);
constexpr std::size_t most_flights = 100;
constexpr double muzzle_share = 0.65;  // of the car's height

// As a pellet of 4 g at 1,100 mm a second would, but a light thing is not sent faster than this.
constexpr float impulse = 4 / unit_g * 1100 / unit_mm;
constexpr float top_kick = 350 / unit_mm;

}  // namespace

// Unless it is still doing so, it begins to.
bool Gunnery::reloads(NodeId shooter, Tick tick) {
  return flights_.size() == most_flights || !reloading_.emplace(shooter, tick).second;
}

void Gunnery::fire(NodeId sight, const Sightline& line, Tick tick, std::vector<Bump>& bumps) {
  if (reloads(sight, tick)) {
    return;
  }
  const btVector3 way = in_units(line.mark) - in_units(line.eye);
  flights_.push_back({fired_++ % 256, sight, tick, in_units(line.eye), way.normalized(), sights_travel_a_tick,
                      unseen_share * way.length()});
  bumps.push_back({Bump::Kind::firing, line.mark, 1});
}

void Gunnery::fire(const Figure& car, Tick tick, std::vector<Bump>& bumps) {
  if (reloads(car.body().id, tick)) {
    return;
  }
  const btTransform frame = car.limbs()[0]->frame();
  flights_.push_back({fired_++ % 256, car.body().id, tick,
                      frame * in_units(0, 0, muzzle_share * car.model().height()),
                      frame.getBasis().getColumn(1), travel_a_tick, 0, car.body().id});
  bumps.push_back({Bump::Kind::firing, in_mm(flights_.back().place), 1});
}

std::vector<Gunnery::Hit> Gunnery::fly(Physics& physics, Tick tick, std::vector<Bump>& bumps) {
  std::erase_if(reloading_, [&](const auto& entry) { return tick - entry.second >= reloads_for; });
  std::vector<Hit> hits;
  for (Flight& flight : std::exchange(flights_, {})) {
    const float travel = flight.travel + std::exchange(flight.head_start, 0);
    const btVector3 from = std::exchange(flight.place, flight.place + travel * flight.way);
    if (const std::optional<Strike> strike = physics.cast(from, flight.place, flight.passes)) {
      btRigidBody& rigid = strike->limb->rigid();
      rigid.activate();
      rigid.applyImpulse(std::min(impulse, top_kick * rigid.getMass()) * flight.way,
                         strike->place - rigid.getCenterOfMassPosition());
      bumps.push_back({Bump::Kind::strike, in_mm(strike->place), 1});
      hits.push_back({strike->limb->body, flight.shooter});
    } else if (tick - flight.fired < flies_for && flight.place.z() > 0) {
      flights_.push_back(flight);
    }
  }
  return hits;
}

std::vector<Shot> Gunnery::shots() const {
  std::vector<Shot> shots(flights_.size());
  std::ranges::transform(flights_, shots.begin(),
                         [](const Flight& flight) { return Shot{flight.id, in_mm(flight.place)}; });
  return shots;
}

}  // namespace feltwork::arena
