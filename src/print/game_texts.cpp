#include "print/game_texts.h"

#include <algorithm>

#include "rules/sources.h"
#include "store/file.h"

namespace feltwork::print {

namespace fs = std::filesystem;

json::object texts_of(const fs::path& folder, const std::string& language) {
  json::object texts;
  for (const std::string& name : {language, language.substr(0, language.find('-')), std::string{"en"}}) {
    const fs::path file = folder / "texts" / (name + ".json");
    if (std::error_code ignored; rules::is_plain_name(name) && fs::is_regular_file(file, ignored)) {
      const json::value read = json::parse(store::without_byte_order_mark(store::read_file(file)));
      texts.insert(read.as_object().begin(), read.as_object().end());
    }
  }
  return texts;
}

std::string text_or(const json::object& texts, const std::string& key, const std::string& otherwise) {
  const json::value* text = texts.if_contains(key);
  return text != nullptr && text->is_string() ? std::string{text->get_string()} : otherwise;
}

std::string readable(std::string name) {
  std::ranges::replace(name, '_', ' ');
  name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return name;
}

}  // namespace feltwork::print
