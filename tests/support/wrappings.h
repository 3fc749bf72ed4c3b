#pragma once

#include "core/common/text.h"

#include <functional>
#include <string>
#include <vector>

// Texts as they come out of a mail, a chat, a program or a spreadsheet.
namespace triptych::test {

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline std::string eachLine(const std::string& text, const std::function<std::string(const Line&)>& change) {
    std::string changed;
    for (LineReader lines(text); !lines.atEnd();)
        changed += change(lines.take());
    return changed;
}

inline std::string aroundLines(const std::string& text, const std::string& before, const std::string& after) {
    return eachLine(text, [&](const Line& line) { return before + std::string(line.text) + after; });
}

/// A cell for each character, in which `empty` is left out.
inline std::string inCells(const std::string& rows, const std::string& delimiter, char empty) {
    return eachLine(rows, [&](const Line& line) {
        std::string cells;
        for (const char& c : line.text)
            cells += (&c == line.text.data() ? "" : delimiter) + std::string(c == empty ? 0 : 1, c);
        return cells + '\n';
    });
}

/// Wrappings that go round any lines.
inline std::vector<std::string> wrappedLines(const std::string& text) {
    const auto numbered = [](const Line& line) {
        return std::to_string(line.number) + ". " + std::string(line.text) + '\n';
    };
    return {text,
            aroundLines(text, "- ", "\n"),
            aroundLines(text, "  • ", "\n"),
            aroundLines(text, "* `", "`\n"),
            eachLine(text, numbered),
            "rows = [\n" + aroundLines(text, "    \"", "\",\n") + "]\n",
            "const char* rows[] = {" + aroundLines(text, "\"", "\", // a row\n") + "};\n",
            "[" + aroundLines(text, "'", "', ") + "]\n",
            "{\n  \"rows\": [\n" + aroundLines(text, "\"", "\",\n") + "]\n}\n",
            "text = \"" + aroundLines(text, "", "\\n") + "\"\n",
            aroundLines(text, "\"", "\\n\" +\n"),
            aroundLines(text, "- “", "”\n"),
            "t = \"\"\"\\\n" + text + "\"\"\".strip()\n",
            "const rows = `" + text + "`;\n",
            "<pre>" + text + "</pre>\n"};
}

/// Those that go round a drawing, in which `free` marks a free cell.
inline std::vector<std::string> wrappedCells(const std::string& rows, char free) {
    const std::size_t width = rows.find('\n');
    const std::string table = aroundLines(inCells(rows, " | ", free), "| ", " |\n");
    const std::string rule = replaced(std::string(width, '-'), "-", "|:-:") + "|\n";
    std::string ruler;
    for (std::size_t x = 0; x < width; ++x)
        ruler += ',' + std::to_string(x);
    const auto numbered = [](const Line& line) {
        return std::to_string(line.number - 1) + ',' + std::string(line.text) + '\n';
    };
    const std::string counted = ruler + '\n' + eachLine(inCells(rows, ",", free), numbered);
    const std::string countedTable = aroundLines(replaced(counted, ",", " | "), "| ", " |\n");
    return {inCells(rows, ",", free),
            inCells(rows, "\t", free),
            "sep=;\n" + inCells(rows, ";", free),
            aroundLines(inCells(rows, "\",\"", free), "\"", "\"\n"),
            aroundLines(inCells(replaced(rows, {free}, "."), ", ", 0), ",", ",,\n"),
            counted,
            ruler.substr(1) + '\n' + inCells(rows, ",", free),
            std::string(table).insert(table.find('\n') + 1, rule),
            std::string(countedTable).insert(countedTable.find('\n') + 1, "|---" + rule),
            aroundLines(table, "+---+\n", "\n") + "+---+\n",
            "[" + aroundLines(inCells(rows, "', '", 0), "['", "'],\n") + "]\n"};
}

/// Each text as it is, and inside one more wrapping.
inline std::vector<std::string> wrappedAgain(const std::vector<std::string>& texts) {
    std::vector<std::string> all;
    for (const std::string& text : texts)
        all.insert(all.end(),
                   {text, aroundLines(text, "    ", "\n"), "Bob wrote:\n" + aroundLines(text, "> ", "\r\n"),
                    aroundLines("```python\n" + text + "```\n", "> > ", "\n"),
                    "My puzzle\n---------\n\n" + aroundLines(text, "  ", "  \r\r\n"),
                    "Perili k\xF6\xFEk\n===\n~~~\n" + text + "~~~"});
    return all;
}

} // namespace triptych::test
