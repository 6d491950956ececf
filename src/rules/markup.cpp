#include "rules/markup.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <pugixml.hpp>

namespace feltwork::rules {
namespace {

constexpr int deepest_nesting = 16;
constexpr std::size_t most_attributes = 200;

// Line ends and blanks in attributes stay as they are, so that code keeps its lines.
constexpr unsigned parsing = pugi::parse_escapes | pugi::parse_cdata | pugi::parse_fragment;

// The offset of the first byte that is not UTF-8 text, or the size.
std::size_t end_of_text(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  for (const char* at = bytes.begin(); at != bytes.end();) {
    const char* start = at;
    const utf::code_point letter = utf::utf_traits<char>::decode(at, bytes.end());
    if (letter == 0 || letter == utf::illegal || letter == utf::incomplete) {
      return start - bytes.begin();
    }
  }
  return bytes.size();
}

class Reader {
 public:
  Reader(const std::string& text, world::Name file) : text_{text}, buffer_{text + '\n'}, cursor_{file} {}

  Place place_at(std::size_t offset) {
    if (offset < passed_) {
      passed_ = 0;
      cursor_ = {cursor_.file};
    }
    for (; passed_ < std::min(offset, text_.size()); ++passed_) {
      cursor_.pass(text_[passed_]);
    }
    return cursor_;
  }

  std::vector<Element> read() {
    const pugi::xml_parse_result parsed =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size(), parsing, pugi::encoding_utf8);
    if (!parsed) {
      throw explain(parsed);
    }
    return children_of(document_, 0);
  }

 private:
  // The parser works in place, so a name or a value still starts where it did in the file.
  std::size_t offset_of(const char* parsed) const { return parsed - buffer_.data(); }

  std::vector<Element> children_of(pugi::xml_node parent, int depth) {
    std::vector<Element> children;
    for (const pugi::xml_node node : parent.children()) {
      if (node.type() != pugi::node_element) {
        const std::size_t start = text_.find_first_not_of(" \t\n", offset_of(node.value()));
        throw Fault{place_at(start), "this text stands outside any attribute",
                    "Code goes in an attribute, such as do=\"...\", and a remark between <!-- and -->."};
      }
      Element element{node.name(), place_at(offset_of(node.name()) - 1)};
      if (depth == deepest_nesting) {
        throw Fault{element.place, "elements can nest " + std::to_string(deepest_nesting) + " deep"};
      }
      for (const pugi::xml_attribute attribute : node.attributes()) {
        add_setting(element, attribute);
      }
      element.children = children_of(node, depth + 1);
      children.push_back(std::move(element));
    }
    return children;
  }

  void add_setting(Element& element, pugi::xml_attribute attribute) {
    const std::size_t start = offset_of(attribute.value());
    Setting setting{attribute.name(), attribute.value(), place_at(offset_of(attribute.name())),
                    place_at(start)};
    if (element.find(setting.name) != nullptr) {
      throw Fault{setting.place, in_quotes(setting.name) + " is given twice", "Take one away."};
    }
    if (element.settings.size() == most_attributes) {
      throw Fault{setting.place, "an element can have " + std::to_string(most_attributes) + " attributes"};
    }
    if (end_of_text(setting.value) < setting.value.size()) {
      throw Fault{setting.value_place, "an &#...; here names no character"};
    }
    if (const std::string written = text_.substr(start, text_.find(text_[start - 1], start) - start);
        written != setting.value) {
      setting.written = written;
    }
    element.settings.push_back(std::move(setting));
  }

  // The innermost element that was still open where the parser stopped.
  pugi::xml_node left_open(std::size_t stop) const {
    pugi::xml_node open;
    int depth = 0;
    for (pugi::xml_node node = document_.last_child();
         node.type() == pugi::node_element && depth++ < deepest_nesting; node = node.last_child()) {
      const pugi::xml_attribute last = node.last_attribute();
      const std::size_t value = last.empty() ? 0 : offset_of(last.value());
      const std::size_t end =
          text_.find('>', last.empty() ? offset_of(node.name()) : text_.find(text_[value - 1], value));
      const std::size_t closing = text_.find("</" + std::string{node.name()} + ">", end);
      if (end != std::string::npos && text_[end - 1] != '/' &&
          (closing == std::string::npos || closing + 2 >= stop)) {
        open = node;
      }
    }
    return open;
  }

  Fault explain(const pugi::xml_parse_result& parsed) {
    const std::size_t stop = std::min<std::size_t>(parsed.offset, text_.size());
    const std::size_t near = stop - std::min<std::size_t>(stop, 1);
    if (const std::size_t slip = text_.find("\\>", near); slip <= stop) {
      return {place_at(slip), "this tag ends with a backslash", "Write /> in place of \\>."};
    }
    if (parsed.status == pugi::status_end_element_mismatch) {
      if (const pugi::xml_node open = left_open(stop); !open.empty()) {
        const std::string name = open.name();
        const std::string line = std::to_string(place_at(stop).line);
        return {place_at(offset_of(open.name()) - 1), "<" + name + "> is still open on line " + line,
                "End its tag with />, or close it with </" + name + ">."};
      }
    }
    const bool in_a_tag =
        parsed.status == pugi::status_bad_attribute || parsed.status == pugi::status_bad_start_element;
    return {place_at(near), "this is not well-formed XML: " + lower_case(parsed.description()),
            in_a_tag ? "Write each attribute as name=\"value\" with straight quotes, and text within it in "
                       "'single quotes'."
                     : ""};
  }

  const std::string& text_;
  std::string buffer_;
  pugi::xml_document document_;
  Place cursor_;
  std::size_t passed_ = 0;
};

}  // namespace

std::vector<Place> Setting::places() const {
  std::vector<Place> places;
  Place cursor = value_place;
  std::string_view rest = written.empty() ? value : written;
  for (const char decoded : value) {
    places.push_back(cursor);
    if (continues_a_character(decoded) || rest.empty()) {
      continue;
    }
    const std::size_t semicolon = rest[0] == '&' && !written.empty() ? rest.substr(0, 10).find(';') : 0;
    std::size_t length = semicolon == std::string_view::npos ? 1 : semicolon + 1;
    while (length < rest.size() && continues_a_character(rest[length])) {
      ++length;
    }
    std::ranges::for_each(rest.substr(0, length), [&](char byte) { cursor.pass(byte); });
    rest.remove_prefix(length);
  }
  places.push_back(cursor);
  return places;
}

const Setting* Element::find(std::string_view setting) const {
  const auto found = std::ranges::find(settings, setting, &Setting::name);
  return found != settings.end() ? &*found : nullptr;
}

std::string_view Element::text(std::string_view setting, std::string_view otherwise) const {
  const Setting* found = find(setting);
  return found != nullptr ? found->value : otherwise;
}

const Setting& Element::required(std::string_view setting) const {
  if (text(setting).empty()) {
    throw Fault{place, "<" + name + "> needs " + std::string{setting},
                "Add " + std::string{setting} + "=\"...\"."};
  }
  return *find(setting);
}

std::string clean_text(std::string_view saved, world::Name file) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text{saved.substr(saved.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)};
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (const std::size_t end = end_of_text(text); end < text.size()) {
    throw Fault{Reader{text, file}.place_at(end), "this file is not in UTF-8",
                "Save it again with UTF-8 as its encoding."};
  }
  return text;
}

std::vector<Element> read_markup(const std::string& text, world::Name file) {
  return Reader{text, file}.read();
}

}  // namespace feltwork::rules
