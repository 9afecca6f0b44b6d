#pragma once

#include "platform/files.hpp"
#include "platform/strings.hpp"

#include <filesystem>
#include <functional>
#include <thread>

// What the standard library leaves to the operating system. Each platform has one file that implements it.
namespace frupal::os {

/// Readies the standard streams to carry UTF-8 unchanged, and gives the arguments in it, without the program.
/// From then on, a file that grows past the user's limit is an error and not the end of the program.
Words start_program(int argc, char** argv);

/// None if it is unset or empty.
std::optional<std::string> variable(const char* name);

int process_id();
bool is_running(int process);

/// Where the user's files go if no XDG variable says; none if there is no home. On Unix that is `in_home`.
std::optional<std::string> usual_folder(std::string_view in_home);

/// A thread that takes no signals, since the one that waits for keys has to be woken by them.
std::thread start_thread(std::function<void()> work);

enum class Descriptor : int { none = -1, input = 0, output = 1, errors = 2 };
enum class OpenFor : std::uint8_t { reading, writing_anew, appending };

// These report a failure in `errno`, and give `none`, a negative count or false.

Descriptor open(const std::filesystem::path& path, OpenFor purpose);
std::ptrdiff_t read(Descriptor descriptor, std::span<char> buffer);
std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes);
bool sync(Descriptor descriptor);
void close(Descriptor descriptor);

bool is_terminal(Descriptor descriptor);

/// Puts one file in another's place, all at once.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

// MinGW's std::filesystem reads and sets a file's time in whole seconds, which is too coarse to order saves.

FileTime time_written(const std::filesystem::path& path);
void touch(const std::filesystem::path& path);

/// From now on, writing to a pipe that nobody reads is an error and not the end of the program.
void survive_closed_pipes();

} // namespace frupal::os
