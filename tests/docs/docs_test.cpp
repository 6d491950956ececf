// The docs that a maker follows are run.
#include <gmock/gmock.h>

#include <pugixml.hpp>
#include <sstream>

#include "rules/setup.h"
#include "store/file.h"
#include "studio/reference.h"
#include "studio/trial.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

std::string page(const std::string& name) {
  return store::read_file(FELTWORK_SOURCE "/docs/" + name);
}

std::vector<std::string> blocks_in(std::string_view text, const std::string& language) {
  std::vector<std::string> blocks;
  const std::string fence = "```" + language + "\n";
  for (std::size_t start = text.find(fence); start != std::string::npos; start = text.find(fence, start)) {
    start += fence.size();
    blocks.emplace_back(text.substr(start, text.find("```", start) - start));
  }
  return blocks;
}

// As the tutorial says: an element replaces its namesake, a new node goes above pass_on, and anything else
// above the flow.
void follow(pugi::xml_document& game, const std::string& block) {
  pugi::xml_document step;
  ASSERT_TRUE(step.load_string(block.c_str(), pugi::parse_minimal | pugi::parse_fragment)) << block;
  for (const pugi::xml_node element : step.children()) {
    const pugi::xml_node namesake = game.find_node([&](pugi::xml_node other) {
      return std::string_view{other.name()} == element.name() &&
             std::string_view{other.attribute("id").value()} == element.attribute("id").value();
    });
    const pugi::xml_node flow = game.child("game").child("flow");
    const pugi::xml_node below = !namesake.empty() ? namesake
                                 : !element.attribute("id").empty()
                                     ? flow.find_child_by_attribute("id", "pass_on")
                                     : flow;
    if (below.empty()) {
      game.append_copy(element);
    } else {
      below.parent().insert_copy_before(element, below);
    }
    namesake.parent().remove_child(namesake);
  }
}

studio::Trial tried(const rules::SharedDefinition& game, int seats, const json::object& options = {}) {
  world::Tree tree = rules::set_up(*game, seats);
  rules::choose_options(tree, *game, options);
  return studio::run_trial({game, tree}, {bots::Level::easy, 50, "tutorial", std::chrono::minutes{1}});
}

TEST(Tutorial, EveryStepIsAGameThatPlaysAndTheLastIsEights) {
  const std::string text = page("tutorial.md");
  pugi::xml_document game;
  rules::SharedDefinition built;
  int steps = 0;
  for (std::size_t start = text.find("\n## "); start != std::string::npos;
       start = text.find("\n## ", start + 1)) {
    const std::string_view section =
        std::string_view{text}.substr(start, text.find("\n## ", start + 1) - start);
    for (const std::string& block : blocks_in(section, "xml")) {
      follow(game, block);
    }
    std::ostringstream xml;
    game.save(xml, "", pugi::format_raw | pugi::format_no_escapes);
    table::Draft draft{{{"game.xml", xml.str()}}};
    for (const std::string& block : blocks_in(section, "json")) {
      draft.files["texts/en.json"] = block;
    }
    const rules::Verdict verdict = table::check_draft(draft, catalog().builtins);
    ASSERT_TRUE(verdict.problems.empty()) << section.substr(0, 30) << to_text(verdict.problems[0]);
    built = verdict.definition;
    for (const int seats : {2, 6}) {
      EXPECT_EQ(tried(built, seats).lengths.size(), 50) << section.substr(0, 30);
    }
    ++steps;
  }
  EXPECT_GE(steps, 6);
  const json::object options{{"twos", 1}, {"queens", 1}, {"aces", 1}};
  EXPECT_EQ(tried(built, 4, options).lengths,
            tried(catalog().games.at("eights").definition, 4, options).lengths);
}

TEST(Manual, EveryExampleOfAValueGivesWhatItSays) {
  int examples = 0;
  for (const std::string& block : blocks_in(page("dhg.md"), "dhg")) {
    std::istringstream lines{block};
    for (std::string line; std::getline(lines, line); ++examples) {
      const std::size_t remark = line.find("; ");
      EXPECT_EQ(value_of(line.substr(0, remark)), line.substr(remark + 2)) << line;
    }
  }
  EXPECT_GT(examples, 5);
}

TEST(Reference, IsWhatTheTableOfBuiltInsGives) {
  EXPECT_EQ(page("reference.md"), studio::reference_markdown(catalog().builtins))
      << "Run: build/feltwork reference > docs/reference.md";
}

}  // namespace
}  // namespace feltwork::tests
