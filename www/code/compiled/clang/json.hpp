// Gives the page the result of any function, as JSON.
namespace dg {

std::string json(const std::string& text) {
  std::ostringstream out;
  out << std::quoted(text);
  return out.str();
}

std::string json(char letter) { return json(std::string(1, letter)); }
std::string json(bool flag) { return flag ? "true" : "false"; }

template <class T> std::string json(const T& value) {
  std::ostringstream out;
  if constexpr (requires { value.begin(); }) {
    out << '[';
    const char* comma = "";
    for (const typename T::value_type& item : value) out << std::exchange(comma, ",") << json(item);
    out << ']';
  } else if constexpr (requires { value.first; }) {
    out << '[' << json(value.first) << ',' << json(value.second) << ']';
  } else {
    out << std::setprecision(15) << value;
  }
  return out.str();
}

template <class Work> double endWith(Work work) {
  if constexpr (std::is_void_v<decltype(work())>) stop(Json, 0, (work(), "null"));
  else stop(Json, 0, json(work()));
}

}  // namespace dg
