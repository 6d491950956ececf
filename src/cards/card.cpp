#include "cards/card.h"

#include <algorithm>
#include <stdexcept>

#include "world/attributes.h"

namespace feltwork::cards {
namespace {

constexpr std::string_view suit_letters = "SHCD";
constexpr std::string_view rank_letters = "23456789-JQKA";  // the ten alone takes two

// For each byte, its place among the letters, or -1.
constexpr std::array<std::int8_t, 256> places_of(std::string_view letters) {
  std::array<std::int8_t, 256> places{};
  places.fill(-1);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    places[static_cast<unsigned char>(letters[place])] = static_cast<std::int8_t>(place);
  }
  places['-'] = -1;
  return places;
}

constexpr std::array suit_places = places_of(suit_letters);
constexpr std::array rank_places = places_of(rank_letters);

template <typename Enum>
std::optional<Enum> letter_from(std::string_view text, const std::array<std::int8_t, 256>& places) {
  const bool is_letter = text.size() == 1 && places[static_cast<unsigned char>(text[0])] >= 0;
  return is_letter ? std::optional{static_cast<Enum>(places[static_cast<unsigned char>(text[0])])}
                   : std::nullopt;
}

}  // namespace

std::string_view to_text(Suit suit) {
  return suit_letters.substr(index(suit), 1);
}

std::string_view to_text(Rank rank) {
  return rank == Rank::ten ? "10" : rank_letters.substr(index(rank), 1);
}

std::string to_text(Card card) {
  return std::string{to_text(card.rank())}.append(to_text(card.suit()));
}

std::string to_text(CardSet cards) {
  std::string text;
  for (const Card card : cards) {
    text += (text.empty() ? "" : " ") + to_text(card);
  }
  return text;
}

std::optional<Suit> suit_from(std::string_view text) {
  return letter_from<Suit>(text, suit_places);
}

std::optional<Rank> rank_from(std::string_view text) {
  return text == "10" ? Rank::ten : letter_from<Rank>(text, rank_places);
}

std::optional<Card> card_from(std::string_view text) {
  if (text.empty()) {
    return std::nullopt;
  }
  const std::optional<Rank> rank = rank_from(text.substr(0, text.size() - 1));
  const std::optional<Suit> suit = suit_from(text.substr(text.size() - 1));
  return rank && suit ? std::optional{Card{*rank, *suit}} : std::nullopt;
}

CardSet cards_from(std::string_view text) {
  CardSet cards;
  for (std::string_view word = world::take_word(text); !word.empty(); word = world::take_word(text)) {
    const std::optional<Card> card = card_from(word);
    if (!card) {
      throw std::invalid_argument{"'" + std::string{word} + "' is not a card"};
    }
    cards |= *card;
  }
  return cards;
}

}  // namespace feltwork::cards
