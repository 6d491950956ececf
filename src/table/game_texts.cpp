#include "table/game_texts.h"

#include <algorithm>
#include <boost/json/stream_parser.hpp>

#include "rules/dhg/syntax.h"

namespace feltwork::table {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view english = "texts/en.json";

bool is_rules_page(const json::value& value) {
  const auto is_section = [](const json::value& section) {
    const json::object* parts = section.if_object();
    const json::value* title = parts != nullptr ? parts->if_contains("title") : nullptr;
    const json::value* paragraphs = parts != nullptr ? parts->if_contains("paragraphs") : nullptr;
    return title != nullptr && title->is_string() && paragraphs != nullptr && paragraphs->is_array() &&
           std::ranges::all_of(paragraphs->get_array(), &json::value::is_string);
  };
  return value.is_array() && std::ranges::all_of(value.get_array(), is_section);
}

struct TextFile {
  TextFile(const std::string& path, std::string_view saved)
      : file{world::Name::bounded(path)}, text{rules::clean_text(saved, file)} {
    json::stream_parser parser;
    json::error_code error;
    const std::size_t taken = parser.write(text, error);
    if (!error) {
      parser.finish(error);
    }
    json::value parsed = error ? nullptr : parser.release();
    if (!parsed.is_object()) {
      throw rules::Fault{place_at(error ? taken : 0),
                         "this is not a JSON object" + (error ? ": " + error.message() : ""),
                         R"(Write {"key": "text", "other": "text"}, with no comma after the last.)"};
    }
    texts = std::move(parsed.get_object());
    for (const auto& [key, value] : texts) {
      if (key == "rules" ? !is_rules_page(value) : !value.is_string()) {
        throw rules::Fault{place_of(key), rules::in_quotes(key) + " has the wrong shape",
                           key == "rules" ? R"(Write [{"title": "...", "paragraphs": ["..."]}].)"
                                          : "Put its text in quotes."};
      }
    }
  }

  rules::Place place_at(std::size_t offset) const {
    rules::Place place{file};
    std::ranges::for_each(std::string_view{text}.substr(0, offset), [&](char byte) { place.pass(byte); });
    return place;
  }

  rules::Place place_of(std::string_view key) const {
    return place_at(text.find('"' + std::string{key} + '"'));
  }

  world::Name file;
  std::string text;
  json::object texts;
};

// The names that a key can have after "option.", "prompt." and "action.", and the variables that fill gaps.
// Steps in C++ have verbs that the definition does not list.
std::map<std::string_view, Words> names_in(const rules::Definition& game) {
  std::map<std::string_view, Words> names{{"prompt", {}}, {"action", {}}, {"", {}}};
  names["option"] =
      rules::names_of(game.options, [](const rules::Option& option) { return option.name.text(); });
  bool has_steps = false;
  for (const rules::Flow& flow : game.flows) {
    names[""].insert(names[""].end(), flow.variables.begin(), flow.variables.end());
    for (const rules::FlowNode& node : flow.nodes) {
      names["prompt"].push_back(node.id.text());
      has_steps = has_steps || node.asides || (node.step && node.kind == rules::FlowNode::Kind::prompt);
      for (const auto* moves : {&node.moves, &node.aside_moves}) {
        std::ranges::transform(*moves, std::back_inserter(names["action"]),
                               [](const rules::Move& move) { return move.verb.text(); });
      }
    }
  }
  if (has_steps) {
    names.erase("action");
  }
  std::ranges::for_each(names, [](auto& entry) { std::ranges::sort(entry.second); });
  return names;
}

// Only a near miss is reported: a text that is left over from an earlier version does no harm.
void check_keys(const TextFile& file, const std::map<std::string_view, Words>& names,
                rules::Findings& findings) {
  for (const auto& [written, value] : file.texts) {
    const std::string_view key = written;
    const std::string_view rest = key.substr(std::min(key.size(), key.find('.') + 1));
    const std::string_view name = rest.substr(0, rest.find('.'));
    const auto kind = names.find(key.substr(0, key.find('.')));
    if (kind != names.end() && !std::ranges::binary_search(kind->second, name) && !findings.full()) {
      if (const std::string fix = rules::suggestion(name, kind->second); !fix.empty()) {
        findings.warn(file.place_of(key),
                      "the game has no " + std::string{kind->first} + " " + rules::in_quotes(name), fix);
      }
    }
    const std::string_view text = value.is_string() ? std::string_view{value.get_string()} : "";
    for (std::size_t open = text.find('{'); open != std::string_view::npos && !findings.full();
         open = text.find('{', open + 1)) {
      const std::string_view gap = text.substr(open + 1, text.find_first_of("{}", open + 1) - open - 1);
      if (rules::dhg::is_name(gap) && !std::ranges::binary_search(names.at(""), gap)) {
        findings.warn(file.place_of(key), "no flow has a variable " + rules::in_quotes(gap),
                      rules::suggestion(gap, names.at("")));
      }
    }
  }
}

void check_mentions(const std::vector<rules::Mention>& shown, const json::object& texts,
                    rules::Findings& findings) {
  const Words keys = rules::names_of(texts, &json::key_value_pair::key);
  for (const auto& [text, place] : shown) {
    const bool is_a_key = rules::is_plain_name(text) && text.find('.') < text.size() - 1;
    if (is_a_key && !texts.contains(text) && !findings.full()) {
      findings.warn(
          place,
          std::string{english} + " has no " + rules::in_quotes(text) + ", so players would read the key",
          rules::suggestion(text, keys, "Add it there, or write a sentence here."));
    }
  }
}

}  // namespace

void check_texts(const rules::Files& files, rules::Verdict& verdict) {
  rules::Findings findings;
  json::object english_texts;
  for (const auto& [path, saved] : files) {
    findings.attempt({world::Name::bounded(path)}, [&] {
      if (!path.starts_with("texts/")) {
        return;
      }
      TextFile file{path, saved};
      if (verdict.definition) {
        check_keys(file, names_in(*verdict.definition), findings);
      }
      if (path == english) {
        english_texts = std::move(file.texts);
      }
    });
  }
  if (findings.has_errors()) {
    verdict.definition = nullptr;
  } else if (verdict.definition) {
    check_mentions(verdict.texts, english_texts, findings);
  }
  std::ranges::move(findings.sorted(), std::back_inserter(verdict.problems));
}

}  // namespace feltwork::table
