// Seats, sets of seats, and who may see a value.
#pragma once

#include <cstdint>
#include <optional>

namespace feltwork::world {

using Seat = int;  // from 0, anticlockwise
constexpr int most_seats = 16;

using Seats = std::uint32_t;  // bit n is seat n

// Empty for a number that is no seat, since a game's code can store any.
constexpr Seats only(Seat seat) {
  return seat >= 0 && seat < most_seats ? Seats{1} << seat : 0;
}

constexpr Seats first_seats(int count) {
  return (Seats{1} << count) - 1;
}

constexpr bool includes(Seats seats, Seat seat) {
  return (seats & only(seat)) != 0;
}

// Those who may see a value: some seats, no one, or everyone, which alone includes spectators.
using Audience = Seats;
constexpr Audience no_one = 0;
constexpr Audience everyone = ~Audience{0};

// A seat, or a spectator.
using Viewer = std::optional<Seat>;
constexpr Viewer spectator = std::nullopt;

}  // namespace feltwork::world
