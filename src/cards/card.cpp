#include "cards/card.h"

#include <algorithm>
#include <stdexcept>

#include "world/attributes.h"

namespace feltwork::cards {
namespace {

constexpr std::string_view suit_letters = "SHCD";
constexpr std::string_view rank_letters = "23456789-JQKA";  // the ten alone takes two

template <typename Enum>
std::optional<Enum> letter_from(std::string_view text, std::string_view letters) {
  const bool is_letter = text.size() == 1 && text[0] != '-';
  const auto* found = is_letter ? std::ranges::find(letters, text[0]) : letters.end();
  return found != letters.end() ? std::optional{static_cast<Enum>(found - letters.begin())} : std::nullopt;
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
  return letter_from<Suit>(text, suit_letters);
}

std::optional<Rank> rank_from(std::string_view text) {
  return text == "10" ? Rank::ten : letter_from<Rank>(text, rank_letters);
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
