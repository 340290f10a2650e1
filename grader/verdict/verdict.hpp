#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/assignments/assignment.hpp"
#include "grader/verdict/evidence.hpp"

// What grading found, before a rubric puts a price on it and a catalogue puts it into words.
namespace rastercheck::grader {

struct Location {
    std::string file;  // Relative to the submission.
    int line = 0;
    int first_line = 0;  // Of the whole function around `line`.
    int last_line = 0;
    // The line was shown to be at fault: by the compiler, a crash, or an edit that repairs it.
    bool exact = false;
    int column = 0;  // From 1, in bytes of the line as UTF-8. Zero if unknown.
};

// An edit that was shown to remove a fault.
struct Repair {
    struct Change {
        Location place;
        std::string before;
        std::string after;
    };
    std::string slip;  // The kind of mistake, as the catalogue's [slips] names it.
    std::vector<Change> changes;
};

struct Finding {
    std::string id;
    std::string variant;  // Chooses among the id's messages; empty for the usual one.
    std::map<std::string, std::string> values;  // For the message's {placeholders}.
    std::string check;                          // The check that found it.
    std::string function;
    std::optional<Location> location;
    std::optional<Location> related;  // A second place that shares the blame.
    double failed_share = 1;          // Of the inputs tried, for an id priced in proportion.
    std::vector<Evidence> evidence;
    std::optional<Repair> repair;
    std::optional<std::vector<std::string>> repeat;  // The options of `run` that show it again.
};

// A check that ran passes unless the rubric makes one of its findings a fault.
struct CheckRun {
    enum class State {
        judged,         // It ran to its end.
        blocked,        // A finding, named by `blocked_by`, kept it from being shown.
        unjudged,       // It could not be judged, and no finding explains why.
        not_attempted,  // A bonus that is absent, or advice that could not be tested. Free.
    };
    std::string id;
    State state = State::unjudged;
    std::string blocked_by;
    std::string once_mended;  // The finding that had to be repaired before it could be judged.
};

// What an appeal needs to replay the grade.
struct Provenance {
    std::uint64_t seed = 0;
    std::map<std::string, std::string> versions;  // The tool, the compiler and the libraries.
    std::vector<std::string> flags;
    std::vector<std::string> accommodations;
    std::vector<std::string> protections;  // The sandbox's.
};

// One model under each shader.
struct Gallery {
    struct Plate {
        std::string shader;
        reference::Image expected;
        std::optional<reference::Image> actual;
    };
    bool has_course_model = false;
    std::vector<Plate> plates;  // None for an assignment with no shaders.
};

struct Verdict {
    enum class Status { graded, build_failed, rejected, error };
    std::string submission;  // Its name, for headings.
    Assignment assignment;
    Status status = Status::graded;
    std::vector<CheckRun> checks;  // Each of checks_of(assignment), in that order.
    std::vector<Finding> findings;
    std::map<std::string, std::string> sources;   // Each file's bytes as saved, by relative path.
    std::optional<reference::Image> own_picture;  // What the program draws when left alone.
    std::optional<reference::Image> golden_picture;
    Provenance provenance;
    std::string printed;  // The start of what the program prints when left alone.
    Gallery gallery;
};

}  // namespace rastercheck::grader
