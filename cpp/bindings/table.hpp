#pragma once

#include <cmath>
#include <optional>

#include "bindings/convert.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(JsTable);

/// Rows of numbers, too many to cross as objects. The columns cross by name, once for all the rows.
class Table {
 public:
  struct Column {
    std::size_t index = 0;
  };

  explicit Table(const JsTable& table);

  /// Where several columns have one name, `nth` picks among them. A name that is missing throws.
  [[nodiscard]] Column column(std::string_view name, int nth = 0) const;

  [[nodiscard]] std::size_t rows() const { return cells_.size() / names_.size(); }
  [[nodiscard]] double number(std::size_t row, Column column) const {
    return cells_[row * names_.size() + column.index];
  }
  [[nodiscard]] int whole(std::size_t row, Column column) const {
    return static_cast<int>(number(row, column));
  }
  /// NaN stands for an empty cell.
  [[nodiscard]] std::optional<double> optional(std::size_t row, Column column) const {
    const double value = number(row, column);
    return std::isnan(value) ? std::nullopt : std::optional(value);
  }

 private:
  std::vector<std::string> names_;
  std::vector<double> cells_;
};

}  // namespace tanklab::bindings
