#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "grader/locate/scope.hpp"
#include "grader/source/rewriter.hpp"

namespace rastercheck::grader::locate {

// What a site lets an edit do. Each form is one of the calls of candidate/probe/edits.hpp.
enum class Form {
    value,        // Give an expression another value.
    binary,       // Likewise for an operator's operands, or its result.
    component,    // Take another of x(), y() and z().
    dot,          // Multiply only the z of two vectors.
    object,       // Use another variable of the same type.
    declaration,  // Read the variable, or start a matrix as zero or the identity.
    truncation,   // Let an int keep its fraction.
    statement,    // Leave it out, or take its variant.
    alternative,  // Drop an `else`.
    entry         // Run the function with its other sites, and not as it was written.
};

struct Site {
    int number = 0;
    Form form = Form::value;
    Node node;
};

struct Variable {
    Node name;
    Node scope;
    bool is_scalar = false;  // By its declared type. One that is `auto` may be so too.
    int site = -1;           // Of its declaration, if edits can read it,
    std::size_t from = 0;    // from this offset on.
};

// One function, with a site written around each part of it that an edit can change. This is a
// mutant schema: all of its mutants in one text.
class Schema {
public:
    // Sites are numbered from `first_site`. Nothing on `frozen_lines` gets one.
    Schema(const Sources& sources, const Suspect& suspect, int first_site,
           const std::set<int>& frozen_lines, Rewriter& rewriter);

    const Suspect& suspect() const { return suspect_; }
    const std::vector<Site>& sites() const { return sites_; }
    std::optional<int> entry() const { return entry_; }  // An edit needs this one on too.
    std::optional<int> site_at(Node node, Form form) const;

    // The one that an identifier names, if it is local.
    const Variable* variable_of(Node identifier) const;
    // Those that an edit can use in place of `node`.
    std::vector<const Variable*> variables_at(Node node) const;

private:
    friend class SchemaWriter;

    Suspect suspect_;
    std::vector<Site> sites_;
    std::optional<int> entry_;
    std::map<std::tuple<std::size_t, std::size_t, Form>, int> numbers_;
    std::vector<Variable> variables_;
};

// The statement with `continue` for `break`, `=` for `+=` or the reverse. Empty if it has none.
std::string variant_of(Node statement, const Schema& schema);

}  // namespace rastercheck::grader::locate
