// Built once for each kind of processor, for the instructions that count and pick bits.
#include "cards/playout.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cards/playout.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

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

HWY_INLINE void lay(const TrickRules& rules, Position& position, const Guess& guess, Drawing drawing,
                    QuickChance& chance) {
  const CardSet hand = guess.hands[position.next] & position.left;
  const CardSet legal = rules.legal(hand, position.trick);
  position.lay(rules, world::includes(guess.careless, position.next)
                          ? any_of(legal, chance)
                          : Thumb{rules, position, hand, drawing}.choose(legal));
}

// A whole trick at a time, so that the compiler knows how many cards lie in it.
Takings play_out_here(const TrickRules& rules, const Position& from, const Guess& guess, Drawing drawing,
                      QuickChance& shared_chance) {
  Position position = from;
  QuickChance chance = shared_chance;
  if (position.trick.size > 0) {
    while (position.trick.size < places) {
      lay(rules, position, guess, drawing, chance);
    }
    position.gather();
  }
  while (!position.left.empty()) {
    position.trick = {};
    lay(rules, position, guess, drawing, chance);
    lay(rules, position, guess, drawing, chance);
    lay(rules, position, guess, drawing, chance);
    lay(rules, position, guess, drawing, chance);
    position.gather();
  }
  shared_chance = chance;
  return position.taken;
}

}  // namespace
}  // namespace feltwork::cards::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::cards {

HWY_EXPORT(play_out_here);

Takings play_out(const TrickRules& rules, const Position& from, const Guess& guess, Drawing drawing,
                 QuickChance& chance) {
  return HWY_DYNAMIC_DISPATCH(play_out_here)(rules, from, guess, drawing, chance);
}

}  // namespace feltwork::cards
#endif
