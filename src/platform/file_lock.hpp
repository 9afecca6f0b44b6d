#pragma once

#include "platform/system.hpp"

namespace frupal {

/// Waits until no other program has the same lock. Ending, in any way, gives it up.
/// Where the file cannot be made or locked it does nothing, since going on is better than not saving.
class FileLock {
public:
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    os::Descriptor descriptor_;
};

} // namespace frupal
