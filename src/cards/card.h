// The faces of a French-suited deck, and sets of them as bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace feltwork::cards {

// Black and red alternate.
enum class Suit : std::uint8_t { spades, hearts, clubs, diamonds };
constexpr std::array suits{Suit::spades, Suit::hearts, Suit::clubs, Suit::diamonds};

enum class Rank : std::uint8_t {
  two,
  three,
  four,
  five,
  six,
  seven,
  eight,
  nine,
  ten,
  jack,
  queen,
  king,
  ace
};
constexpr int rank_count = 13;

constexpr int index(Suit suit) {
  return static_cast<int>(suit);
}

constexpr int index(Rank rank) {
  return static_cast<int>(rank);
}

// Each suit has 16 bits of a set. Sets are stored in trees, so this layout is stored format.
constexpr int suit_bits = 16;

class Card {
 public:
  constexpr Card() = default;
  constexpr explicit Card(int bit) : bit_{static_cast<std::uint8_t>(bit)} {}
  constexpr Card(Rank rank, Suit suit) : Card{index(suit) * suit_bits + index(rank)} {}

  constexpr int bit() const { return bit_; }
  constexpr Rank rank() const { return static_cast<Rank>(bit_ % suit_bits); }
  constexpr Suit suit() const { return static_cast<Suit>(bit_ / suit_bits); }
  constexpr bool operator==(const Card&) const = default;

 private:
  std::uint8_t bit_ = 0;
};

class CardSet {
 public:
  struct Iterator {
    std::uint64_t rest;

    constexpr Card operator*() const { return Card{std::countr_zero(rest)}; }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr CardSet() = default;
  constexpr explicit CardSet(std::uint64_t bits) : bits_{bits} {}
  constexpr CardSet(Card card) : bits_{std::uint64_t{1} << card.bit()} {}
  constexpr CardSet(Suit suit) : bits_{((std::uint64_t{1} << rank_count) - 1) << (index(suit) * suit_bits)} {}
  constexpr CardSet(Rank rank) : bits_{std::uint64_t{0x0001'0001'0001'0001} << index(rank)} {}

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool has(CardSet all) const { return (bits_ & all.bits_) == all.bits_; }
  constexpr bool meets(CardSet any) const { return (bits_ & any.bits_) != 0; }
  constexpr Card first() const { return *begin(); }
  constexpr Card last() const { return Card{static_cast<int>(std::bit_width(bits_)) - 1}; }
  constexpr bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr CardSet operator|(CardSet other) const { return CardSet{bits_ | other.bits_}; }
  constexpr CardSet operator&(CardSet other) const { return CardSet{bits_ & other.bits_}; }
  constexpr CardSet operator-(CardSet other) const { return CardSet{bits_ & ~other.bits_}; }
  constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
  constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }
  constexpr bool operator==(const CardSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

template <class Value>
using ByCard = std::array<Value, suits.size() * suit_bits>;  // by its bit

// Choices that a search makes too often, and too unpredictably, for a branch.
constexpr CardSet when(bool holds, CardSet cards) {
  return CardSet{cards.bits() & -static_cast<std::uint64_t>(holds)};
}

constexpr CardSet or_else(CardSet wanted, CardSet otherwise) {
  return wanted.empty() ? otherwise : wanted;
}

// "H", "10" and "10H"; a set is its cards with spaces between.
std::string_view to_text(Suit suit);
std::string_view to_text(Rank rank);
std::string to_text(Card card);
std::string to_text(CardSet cards);

std::optional<Suit> suit_from(std::string_view text);
std::optional<Rank> rank_from(std::string_view text);
std::optional<Card> card_from(std::string_view text);

// Throws if a word is not a card.
CardSet cards_from(std::string_view text);

}  // namespace feltwork::cards
