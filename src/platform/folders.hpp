#pragma once

#include <string>

// Where the user's own files go, by the XDG convention. The folders need not exist yet.
// Each throws a FileError if the environment names no home.
namespace frupal {

std::string data_folder();
std::string settings_folder();

} // namespace frupal
