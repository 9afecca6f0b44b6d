#pragma once

#include "import/database.hpp"

#include <map>
#include <set>

namespace frupal::scott {

/// The ids of a game's rooms, items and vars, and a record of which have been used.
/// Real files hold numbers past the ends of their tables. Each of those gets an empty room or item.
class Ids {
public:
    /// Room 0 is `nowhere`, unless `storeroom_is_a_room`.
    Ids(const Database& game, bool storeroom_is_a_room);

    const std::string& room(int number);
    const std::string& item(int number);

    /// An item's place: a room, `hero` or `nowhere`.
    std::string place(int number);

    /// These declare the var on first use.
    std::string flag(int number);
    std::string var(const std::string& id, const std::string& start);

    const std::map<int, std::string>& rooms() const { return rooms_; }
    const std::map<int, std::string>& items() const { return items_; }
    const std::map<std::string, std::string>& vars() const { return vars_; }

private:
    std::string unused_id(std::string_view name, std::string_view sort, int number);

    bool storeroom_is_a_room_;
    std::map<int, std::string> rooms_;
    std::map<int, std::string> items_;
    std::map<std::string, std::string> vars_;
    std::set<std::string> taken_;
};

/// "shore of a lake", for "*I'm on the shore of a lake. It is cold."
std::string room_name(std::string_view text);

} // namespace frupal::scott
