#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace frupal {

/// A file that another thread writes, so that neither making its text nor a slow disk holds up the caller.
/// Each text is written at once, and synced within two seconds. Destroying it waits for both.
class BackgroundFile {
public:
    using MakeText = std::function<std::string()>;

    /// `size` is what the file is known to hold; none if it is not there yet.
    BackgroundFile(std::string path, std::optional<std::uintmax_t> size)
        : path_(std::move(path)), size_(size) {}
    BackgroundFile(const BackgroundFile&) = delete;
    BackgroundFile& operator=(const BackgroundFile&) = delete;
    ~BackgroundFile() { wait(); }

    const std::string& path() const { return path_; }
    /// Makes the folder too, if need be.
    void replace(MakeText make) { add({true, std::move(make)}); }
    /// After a failure this does nothing, until the file is replaced.
    void append(MakeText make) { add({false, std::move(make)}); }
    /// Returns once all is on the disk, or has failed.
    void wait();

    /// Why a write has failed since the last replacement; empty if none has.
    std::string failure();
    /// Whether something else has changed or deleted the file, after which nothing more is written to it.
    /// That cannot be told during a write.
    bool is_changed_by_others();

private:
    struct Write {
        bool replaces = false;
        MakeText make;
    };

    void add(Write write);
    void work();
    void carry_out(const std::vector<Write>& writes, bool syncs);

    const std::string path_;
    std::thread thread_;
    std::mutex mutex_;
    std::condition_variable woken_;
    // The mutex guards the rest.
    std::vector<Write> waiting_;
    std::optional<std::uintmax_t> size_;
    std::string failure_;
    bool is_writing_ = false;
    bool is_stopping_ = false;
};

} // namespace frupal
