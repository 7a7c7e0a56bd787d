#include "bindings/table.hpp"

namespace tanklab::bindings {

Table::Table(const JsTable& table)
    : names_(emscripten::vecFromJSArray<std::string>(table["columns"])),
      cells_(emscripten::convertJSArrayToNumberVector<double>(table["cells"])) {}

Table::Column Table::column(std::string_view name, int nth) const {
  for (std::size_t index = 0; index < names_.size(); ++index) {
    if (names_[index] == name && nth-- == 0) {
      return {index};
    }
  }
  throw_error("The core was given a table without the column '" + std::string(name) + "'.");
}

EMSCRIPTEN_BINDINGS(table) {
  emscripten::register_type<JsTable>("{ columns: readonly string[]; cells: Float64Array }");
}

}  // namespace tanklab::bindings
