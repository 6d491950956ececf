// Whatever a maker does to a working game, the host gets a fault and never a crash.
#include <gtest/gtest.h>

#include <boost/algorithm/string.hpp>

#include "tests/fuzz/exercise.h"

namespace feltwork::tests {
namespace {

// Slips that leave a game well-formed more often than not, so that most of them are played.
std::string mutated(const std::string& text, rules::Generator& generator) {
  static const std::vector<std::string> intruders{
      "(UPDATE GAME team 7)",
      "(UPDATE GAME trump x)",
      "(UPDATE GAME stake 99999999999)",
      "(UPDATE GAME points -2147483648)",
      "(PUT (TURN hand) STOCK)",
      "(PUT (TURN hand) TRICK)",
      "(NEW (TURN hand) pebble)",
      "(NEW STOCK pebble)",
      "(DRAW TURN 5)",
      "(UPDATE TURN out 1)",
      "(UPDATE (TURN hand) holds -1)",
      "(UPDATE (TURN hand) lacks -1)",
      "(COLLECT)",
      "(FOR T TEAMS (UPDATE T score 2147483647) (UPDATE T tricks 3))",
      "(GIVE_TURN [SEAT 3])",
      "(UPDATE GAME scribe 99)"};
  std::vector<std::string> lines;
  boost::split(lines, text, boost::is_any_of("\n"));
  const auto any_line = [&] { return lines.begin() + generator.below(lines.size()); };
  const auto line = any_line();
  const std::size_t quote = line->find("=\"", generator.below(line->size() + 1));
  switch (generator.below(5)) {
    case 0:
      lines.erase(line);
      break;
    case 1:
      std::iter_swap(line, any_line());
      break;
    case 2:
      if (const std::size_t digit = line->find_first_of("0123456789", quote); digit != std::string::npos) {
        line->replace(digit, 1, std::to_string(generator.below(20)));
      }
      break;
    default:
      lines.insert(line, "<action id=\"n" + std::to_string(generator.below(1000)) + "\" do=\"" +
                             intruders[generator.below(intruders.size())] + "\"/>");
  }
  return boost::join(lines, "\n");
}

TEST(Mutation, OfAnyBundledGameEndsInAFaultAtWorst) {
  const char* wanted = std::getenv("FELTWORK_MUTANTS");
  const int rounds = wanted != nullptr ? std::stoi(wanted) : 400;
  rules::Generator generator{"mutants"};
  for (const auto& [id, listing] : catalog().games) {
    int played = 0;
    rules::Files files = listing.definition->files;
    for (int round = 0; round < rounds; ++round) {
      rules::Files mutant = round % 16 == 0 ? listing.definition->files : files;
      std::string& text = std::next(mutant.begin(), generator.below(mutant.size()))->second;
      text = mutated(text, generator);
      std::optional<int> steps;
      EXPECT_NO_THROW(steps = exercise(mutant, 150)) << text;
      played += steps > 0 ? 1 : 0;
      files = steps > 0 ? mutant : files;
    }
    EXPECT_GT(played, rounds / 10) << id;
  }
}

}  // namespace
}  // namespace feltwork::tests
