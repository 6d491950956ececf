// Built once for each kind of processor, for the instructions that count and pick bits.
#include "cards/playout.h"

#include "cards/thumb.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cards/playout.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// So that every processor rounds alike.
#pragma STDC FP_CONTRACT OFF

HWY_BEFORE_NAMESPACE();
namespace feltwork::cards::HWY_NAMESPACE {
namespace {

Card any_of(CardSet cards, QuickChance& chance) {
  const int nth = chance.below(cards.size());
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return CardSet{_pdep_u64(std::uint64_t{1} << nth, cards.bits())}.first();
#else
  CardSet::Iterator card = cards.begin();
  for (int passed = 0; passed < nth; ++passed) {
    ++card;
  }
  return *card;
#endif
}

HWY_NOINLINE Card by_knack(const Eye& eye, CardSet legal) {
  return eye.choose(legal);
}

HWY_INLINE void lay(const Manner& manner, Position& position, const Guess& guess, QuickChance& chance) {
  const CardSet hand = guess.hands[position.next] & position.left;
  const CardSet legal = manner.rules.legal(hand, position.trick);
  const Style style = guess.styles[position.next];
  Card card = legal.first();
  if (style == Style::careless) {
    card = any_of(legal, chance);
  } else if (legal.has_several()) {
    card = style == Style::by_thumb ? Thumb{manner.rules, position, hand, manner.drawing}.choose(legal)
                                    : by_knack({manner, position, hand}, legal);
  }
  position.lay(manner.rules, card);
}

// A whole trick at a time, so that the compiler knows how many cards lie in it.
Takings play_out_here(const Manner& manner, const Position& from, const Guess& guess,
                      QuickChance& shared_chance) {
  Position position = from;
  QuickChance chance = shared_chance;
  if (position.trick.size > 0) {
    while (position.trick.size < places) {
      lay(manner, position, guess, chance);
    }
    position.gather();
  }
  for (int tricks = position.left.size() / places; tricks > 1; --tricks) {
    position.trick = {};
    lay(manner, position, guess, chance);
    lay(manner, position, guess, chance);
    lay(manner, position, guess, chance);
    lay(manner, position, guess, chance);
    position.gather();
  }
  if (!position.left.empty()) {
    position.trick = {};
#pragma unroll
    for (int laid = 0; laid < places; ++laid) {
      position.lay(manner.rules, (guess.hands[position.next] & position.left).first());
    }
    position.gather();
  }
  shared_chance = chance;
  return position.taken;
}

// A practised player takes a card whose merit falls this far short of the best's a quarter as often.
constexpr float indifference = 10;
constexpr float straying = 0.03F;  // how often anyone plays any legal card

HWY_INLINE float chance_by_knack(const Eye& eye, CardSet legal, Card played) {
  std::array<int, rank_count> merits;
  int count = 0;
  int best = std::numeric_limits<int>::min();
  for (const Card card : legal) {
    best = std::max(best, merits[count++] = eye.merit(card));
  }
  const auto liking = [&](int merit) {
    const float doubt = 1 + static_cast<float>(best - merit) / indifference;
    return 1 / (doubt * doubt);
  };
  float total = 0;
#pragma clang loop vectorize(disable) unroll(disable)
  for (int card = 0; card < count; ++card) {
    total += liking(merits[card]);
  }
  return liking(merits[(legal & CardSet{CardSet{played}.bits() - 1}).size()]) / total;
}

ByStyle likelihoods_here(const Manner& manner, std::span<const Turn> turns, CardSet dealt) {
  ByStyle all{1, 1, 1};
  auto& [practised, by_thumb, careless] = all;
  for (const auto& [position, card] : turns) {
    const CardSet hand = dealt & position.left;
    if (const CardSet legal = manner.rules.legal(hand, position.trick) | card; legal.has_several()) {
      const float by_chance = 1 / static_cast<float>(legal.size());
      const bool is_usual = Thumb{manner.rules, position, hand, manner.drawing}.choose(legal) == card;
      practised *=
          (1 - straying) * chance_by_knack({manner, position, hand}, legal, card) + straying * by_chance;
      by_thumb *= (is_usual ? 1 - straying : 0) + straying * by_chance;
      careless *= by_chance;
    }
  }
  return all;
}

}  // namespace
}  // namespace feltwork::cards::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::cards {

HWY_EXPORT(play_out_here);
HWY_EXPORT(likelihoods_here);

Takings play_out(const Manner& manner, const Position& from, const Guess& guess, QuickChance& chance) {
  return HWY_DYNAMIC_DISPATCH(play_out_here)(manner, from, guess, chance);
}

ByStyle likelihoods(const Manner& manner, std::span<const Turn> turns, CardSet dealt) {
  return HWY_DYNAMIC_DISPATCH(likelihoods_here)(manner, turns, dealt);
}

}  // namespace feltwork::cards
#endif
