#pragma once

#include <string>
#include <string_view>

// UTF-8 to and from the UTF-16 that Windows speaks.
namespace frupal::os {

std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

} // namespace frupal::os
