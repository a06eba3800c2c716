// A starter bot for every game. Try it:
//
//     c++ -O2 -o mybot bot.cpp
//     parlor play othello human engine:cmd=./mybot

#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

// Picks one of the legal moves. The position is the board, such as "XO-/-X-/--- O".
std::string choose(const std::string& position, const std::vector<std::string>& legal) {
    // Standard output belongs to Parlor: debug with std::cerr.
    static std::mt19937 random{std::random_device{}()};
    return legal[random() % legal.size()];
}

// Reads a text, a number or a list from a request, without quotes or brackets.
std::string field(const std::string& request, const std::string& key) {
    size_t at = request.find('"' + key + "\":");
    if (at == std::string::npos) return "";
    at += key.size() + 3;
    const char* closers = request[at] == '"' ? "\"" : request[at] == '[' ? "]" : ",}";
    std::string value;
    for (char letter : request.substr(at, request.find_first_of(closers, at + 1) - at)) {
        if (letter != '"' && letter != '[') value += letter;
    }
    return value;
}

int main() {
    // std::endl flushes each answer.
    for (std::string request; std::getline(std::cin, request);) {
        std::string type = field(request, "type");
        if (type == "hello") {
            std::cout << R"({"name":"C++ starter"})" << std::endl;
        } else if (type == "turn") {
            std::vector<std::string> legal;
            std::istringstream list(field(request, "legal"));
            for (std::string move; std::getline(list, move, ',');) legal.push_back(move);
            std::string move = choose(field(request, "position"), legal);
            std::cout << R"({"move":")" << move << R"("})" << std::endl;
        }
    }
}
