// What is on the table at the start, and which attributes are secret.
#include <algorithm>
#include <climits>

#include "rules/reading/reading.h"
#include "world/json.h"

namespace feltwork::rules::reading {
namespace {

using Each = Object::Each;

constexpr world::NodeId highest_gid = 9999;
constexpr int most_copies = 1000;
constexpr std::size_t most_secrets = 100;
constexpr std::int64_t most_values = 10'000;
constexpr int name_inset_mm = 28;

void add_values(std::vector<world::Value>& values, std::string_view word, const Place& place) {
  const std::size_t dots = word.find("..");
  const world::Value first = world::read_value(word.substr(0, dots));
  const world::Value last = dots == std::string_view::npos ? first : world::read_value(word.substr(dots + 2));
  const auto is_number = [](const world::Value& end) {
    return std::holds_alternative<std::int64_t>(end.content());
  };
  if (dots != std::string_view::npos &&
      (!is_number(first) || !is_number(last) || first.integer() > last.integer())) {
    throw Fault{place, in_quotes(word) + " is not a range", "Write the lesser number first: 1..6."};
  }
  values.push_back(first);
  for (std::int64_t value = first.integer(); value < last.integer() && std::ssize(values) <= most_values;) {
    values.emplace_back(++value);
  }
  if (std::ssize(values) > most_values) {
    throw Fault{place, "a secret can have 10,000 values"};
  }
}

class ObjectReader {
 public:
  explicit ObjectReader(Reading& reading) : reading_{reading}, game_{reading.game} {}

  void add(const Element& element, std::vector<Object>& siblings, bool is_repeated = false) {
    reading_.findings.attempt(element.place, [&] {
      const Tag& tag = *tag_of(element, reading_.builtins.tags);
      Object object{.kind = world::Name{tag.name},
                    .name = world::Name::bounded(element.text("name")),
                    .each = each_of(element),
                    .copies = number_in(element, "copies", 1, 1, most_copies),
                    .gid = dhg::gid_in(element.name),
                    .attributes = attributes_of(element, tag),
                    .place = element.place};
      is_repeated = is_repeated || object.each != Each::once || object.copies > 1;
      check_identity(object, is_repeated);
      name_in_code(object, tag);
      for (const Element& child : element.children) {
        add(child, object.children, is_repeated);
      }
      siblings.push_back(std::move(object));
    });
  }

 private:
  Each each_of(const Element& element) const {
    const std::string_view each =
        element.text("each", element.name == "player" ? "seat" : std::string_view{element.name});
    if (each == "team" && game_.teams == 0) {
      throw Fault{element.place, "this game has no teams", "Add teams=\"2\" to <game>."};
    }
    return each == "seat" ? Each::seat : each == "team" ? Each::team : Each::once;
  }

  world::Attributes attributes_of(const Element& element, const Tag& tag) {
    world::Attributes attributes;
    for (const Field& field : tag.fields) {
      if (!field.standard.empty()) {
        attributes.set({world::Name{field.name}, world::read_value(field.standard)});
      }
    }
    for (const Setting& setting : element.settings) {
      if (setting.name != "name" && setting.name != "each" && setting.name != "copies") {
        attributes.set(attribute_from(setting, tag));
      }
    }
    if (!game_.has_object(tag.name)) {
      game_.object_tags.push_back(tag);
    }
    return attributes;
  }

  world::Attribute attribute_from(const Setting& setting, const Tag& tag) {
    const Field* field = tag.field(setting.name);
    const bool is_the_tables = setting.name == "seat" || setting.name == "team" || setting.name == "parent" ||
                               setting.name == "card" || world::is_reserved(setting.name);
    if (field == nullptr && is_the_tables) {
      throw Fault{setting.place, in_quotes(setting.name) + " is the table's own here",
                  "Choose another name."};
    }
    world::Attribute attribute{world::Name::bounded(setting.name), world::read_value(setting.value)};
    reading_.mentions.written.insert(setting.name);
    if (const std::string word = lower_case(setting.value);
        field == nullptr && (word == "true" || word == "false")) {
      attribute.value = word == "true" ? 1 : 0;
    }
    if (field == nullptr && dhg::looks_like_code(setting.value)) {
      reading_.kept_code.push_back(&setting);
    } else if (field != nullptr && field->type == Field::Type::art) {
      reading_.art.push_back({setting.value, setting.value_place});
    } else if (field != nullptr && field->type == Field::Type::step) {
      game_.sorts[setting.value] = std::get<SortStep>(reading_.step<SortStep>(setting).step);
    } else if (field != nullptr && field->type == Field::Type::number) {
      const bool is_seat = setting.name == "seat";
      attribute.value =
          numbers_in(setting, is_seat ? 0 : INT_MIN, is_seat ? game_.max_seats - 1 : INT_MAX).front();
    }
    const dhg::Domain* domain = game_.program.domain(attribute.name);
    if (domain != nullptr && std::ranges::count(domain->values, attribute.value) == 0) {
      throw Fault{setting.value_place,
                  "this is not among the values of the secret " + in_quotes(setting.name)};
    }
    return attribute;
  }

  void check_identity(const Object& object, bool is_repeated) {
    if (object.gid && (*object.gid < 1 || *object.gid > highest_gid || is_repeated)) {
      throw Fault{object.place, "a GID is from 1 to 9999, and names one object",
                  "For copies, write <piece>."};
    }
    if (object.gid && !game_.program.gids.insert(*object.gid).second) {
      throw Fault{object.place, "there is a gid" + std::to_string(*object.gid) + " already",
                  "Give it another number."};
    }
    const std::string kind{object.kind.text()};
    const bool is_one_of_many =
        std::ranges::count(world::words_of("piece die square face body part solid wheel shape"), kind) > 0 ||
        object.attributes.has("seat"_n);
    if (!is_one_of_many && !seen_.insert(kind + " " + std::string{object.name.text()}).second) {
      throw Fault{
          object.place, "there is such a <" + kind + "> already",
          object.each == Each::once ? "Give each its own name." : "One with each=\"...\" makes them all."};
    }
  }

  void name_in_code(const Object& object, const Tag& tag) {
    reading_.mentions.written.emplace(object.name.text());
    const std::string name = upper_case(object.name.text());
    if (!tag.is_named_in_code || !dhg::is_name(name)) {
      return;
    }
    if (object.each != Each::once) {
      game_.program.personal.insert(name);
      return;
    }
    game_.program.objects.emplace(name, object.name);
    if (game_.program.builtin(name) != nullptr) {
      reading_.findings.warn(object.place, "in code, this hides the built-in " + name,
                             "Give it another name.");
    }
  }

  Reading& reading_;
  Definition& game_;
  std::set<std::string> seen_;
};

}  // namespace

void read_secret(Reading& reading, const Element& element) {
  std::vector<dhg::Domain>& domains = reading.game.program.domains;
  const Setting& name = element.required("name");
  dhg::Domain domain{word_in(name)};
  const bool is_the_tables = std::ranges::any_of(reading.builtins.tags, [&](const Tag& tag) {
    return tag.more == Tag::More::any && (tag.field(name.value) != nullptr ||
                                          std::ranges::count(world::words_of(tag.grows), name.value) > 0);
  });
  const std::vector<std::string_view> own =
      world::words_of("at direction flow mover seats serial text timeout turn winners");
  if (is_the_tables || std::ranges::count(own, name.value) > 0 ||
      reading.game.program.domain(domain.attribute) != nullptr) {
    throw Fault{name.value_place, in_quotes(name.value) + " is a secret already, or is the table's own",
                "Choose another name."};
  }
  for (const std::string_view word : world::words_of(element.text("values"))) {
    add_values(domain.values, word, element.find("values")->value_place);
  }
  if (domain.values.empty()) {
    throw Fault{
        element.place, "the secret " + in_quotes(name.value) + " has no declared domain",
        "List all that it can be, so that bots can guess it: values=\"1..6\" or values=\"red green\"."};
  }
  if (domains.size() == most_secrets) {
    throw Fault{element.place, "a game can have " + std::to_string(most_secrets) + " secrets"};
  }
  domains.push_back(std::move(domain));
}

void read_objects(Reading& reading, const Element& game) {
  std::vector<Object>& objects = reading.game.objects;
  ObjectReader reader{reading};
  for (const Element& element : game.children) {
    if (dhg::gid_in(element.name)) {
      reader.add(element, objects);
    } else if (element.name == "objects") {
      std::ranges::for_each(element.children, [&](const Element& child) { reader.add(child, objects); });
    }
  }
  if (std::ranges::count(objects, "player"_n, &Object::kind) == 0) {
    const world::Attributes place{{"x"_n, 0}, {"y"_n, reading.game.height_mm / 2 - name_inset_mm}};
    objects.insert(objects.begin(), {.kind = "player"_n, .each = Each::seat, .attributes = place});
  }
  if (reading.game.teams > 0 && std::ranges::count(objects, "team"_n, &Object::kind) == 0) {
    objects.push_back({.kind = "team"_n, .each = Each::team});
  }
}

// A text may start with a bracket by chance, so a fault is an error only in an attribute that DO is given.
void compile_kept_code(Reading& reading) {
  dhg::Program& program = reading.game.program;
  std::vector<std::pair<const Setting*, Problem>> faults;
  for (const Setting* setting : reading.kept_code) {
    try {
      program.cache.keep_declared(
          setting->value, std::make_shared<const dhg::Code>(
                              dhg::compile(program, dhg::parse(setting->value, setting->places()),
                                           dhg::kept_code_scope(), reading.findings, reading.mentions)));
    } catch (const Fault& fault) {
      faults.emplace_back(setting, fault.problem());
    }
  }
  for (auto& [setting, problem] : faults) {
    problem.is_warning = !reading.mentions.run.contains(setting->name);
    reading.findings.add(std::move(problem));
  }
}

}  // namespace feltwork::rules::reading
