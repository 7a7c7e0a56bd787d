#pragma once

#include <memory>

namespace tanklab {

/// A value that is cheap to copy: the copies share it until one of them changes it.
template <typename Value>
class CopyOnWrite {
 public:
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }

  [[nodiscard]] Value& change() {
    if (value_.use_count() > 1) {
      value_ = std::make_shared<Value>(*value_);
    }
    return *value_;
  }

 private:
  std::shared_ptr<Value> value_ = std::make_shared<Value>();
};

}  // namespace tanklab
