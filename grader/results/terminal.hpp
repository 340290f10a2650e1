#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grader/catalogue/catalogue.hpp"
#include "grader/results/changes.hpp"
#include "grader/results/summary.hpp"

namespace rastercheck::grader {

// Puts results into lines for a terminal. Whatever came from a submission stays harmless text.
class Terminal {
public:
    Terminal(const Catalogue& words, bool coloured) : words_(words), coloured_(coloured) {}

    std::string result(const Summary& summary) const;
    std::string check(const Summary& summary, const Summary::Check& check) const;
    std::string changes(const Summary& before, const Summary& after,
                        const std::vector<Change>& changes) const;

    // The catalogue's "terminal.KEY", as one line.
    std::string line(const std::string& key, const Values& values = {}) const;

private:
    // ANSI's codes.
    enum class Style : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33 };

    std::string say(const std::string& key, const Values& values = {}) const;
    std::string paint(const std::string& text, Style style) const;
    std::string score(const Summary& summary) const;
    std::string finding(const Summary& summary, const Summary::Finding& finding) const;
    std::string log(const std::string& text) const;

    const Catalogue& words_;
    bool coloured_;
};

}  // namespace rastercheck::grader
