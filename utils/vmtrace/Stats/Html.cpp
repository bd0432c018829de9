#include "Stats/Html.h"

#include "Stats/Charts.h"
#include "Support/Display.h"

#include <fmt/core.h>

namespace tracegen {

static constexpr std::string_view style = R"css(
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2230;
  --faint: #5f6b7c; --rule: #e3e6eb; --c0: #2f6fde; --c1: #e0661b; --c2: #13976b;
  --c3: #a44fd0; --c4: #8a94a3 }
@media (prefers-color-scheme: dark) { :root { --page: #12151b; --card: #1b2029;
  --ink: #e4e8ef; --faint: #98a3b3; --rule: #2e3542; --c0: #6a9cf5;
  --c1: #f2924f; --c2: #3cc495; --c3: #c489e6 } }
body { margin: 0 auto; padding: 20px; max-width: 1160px; background: var(--page);
  color: var(--ink); font: 14px/1.45 system-ui, sans-serif }
h1 { margin: 4px 0 14px; font-size: 22px; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 17px }
h3, figcaption { margin: 0 0 4px; font-size: 13px; font-weight: 600 }
p { margin: 2px 0 0; color: var(--faint) }
a { color: var(--c0); text-decoration: none }
section { margin-bottom: 16px; padding: 16px 20px; background: var(--card);
  border: 1px solid var(--rule); border-radius: 8px }
dl { display: flex; flex-wrap: wrap; gap: 8px 36px; margin: 12px 0 0 }
dt { color: var(--faint); font-size: 12px }
dd { margin: 0; font-size: 19px; font-weight: 600 }
dd small { display: block; color: var(--faint); font-size: 12px; font-weight: 400 }
dl + .remark { margin-top: 12px }
.charts { display: grid; gap: 0 28px;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)) }
figure { margin: 18px 0 0 }
figure.wide { grid-column: 1 / -1 }
figcaption span { margin-left: 14px; color: var(--faint); font-weight: 400 }
figcaption i { display: inline-block; width: 9px; height: 9px; margin-right: 5px;
  border-radius: 2px; background: currentColor }
svg { display: block; width: 100% }
svg text { fill: var(--faint); font-size: 11px }
svg .grid { stroke: var(--rule) }
svg .line { fill: none; stroke: currentColor; stroke-width: 1.5;
  stroke-linejoin: round; stroke-linecap: round }
svg .faded { opacity: .3 }
svg .dashed { stroke-dasharray: 4 4 }
svg circle, svg rect { fill: currentColor }
svg rect:hover { opacity: .7 }
.c0 { color: var(--c0) } .c1 { color: var(--c1) } .c2 { color: var(--c2) }
.c3 { color: var(--c3) } .c4 { color: var(--c4) }
.table { overflow-x: auto }
.table:not(:first-child) { margin-top: 18px }
table { width: 100%; border-collapse: collapse; font-size: 13px;
  font-variant-numeric: tabular-nums }
th { color: var(--faint); font-weight: 400 }
th, td { width: 1%; min-width: 56px; padding: 3px 18px 3px 0; text-align: right;
  white-space: nowrap; border-bottom: 1px solid var(--rule) }
tr:last-child td { border: 0 }
.name { width: auto; min-width: 160px; text-align: left; white-space: normal;
  overflow-wrap: anywhere }
.bar { min-width: 130px; padding-right: 0 }
.bar div { height: 9px; border-radius: 2px; background: var(--c0) }
)css";

static constexpr size_t longestCell = 300;

/// A cell of the table of kinds links to the section of the same name.
static std::string renderCell(const std::string &text,
                              const std::vector<Section> &linked,
                              size_t firstId) {
  std::string html = escapeHtml(text, longestCell);
  auto section = std::ranges::find(linked, text, &Section::title);
  if (section == linked.end())
    return html;
  return fmt::format(R"(<a href="#s{}">{}</a>)",
                     firstId + size_t(section - linked.begin()), html);
}

static std::string renderTable(const Table &table,
                               const std::vector<Section> &linked = {},
                               size_t firstId = 0) {
  auto classOf = [&](size_t column) {
    return table.columns[column].align == Table::Align::Left
               ? R"( class="name")"
               : "";
  };
  std::string html = R"(<div class="table">)";
  if (!table.title.empty())
    html += fmt::format("<h3>{}</h3>", escapeHtml(table.title));
  html += "<table>\n<tr>";
  for (size_t i = 0; i < table.columns.size(); ++i)
    html += fmt::format("<th{}>{}</th>", classOf(i),
                        escapeHtml(table.columns[i].heading));
  html += "<th></th></tr>\n";

  double longestBar = table.longestBar();
  for (const Table::Row &row : table.rows) {
    html += "<tr>";
    for (size_t i = 0; i < table.columns.size(); ++i)
      html += fmt::format("<td{}>{}</td>", classOf(i),
                          i < row.cells.size()
                              ? renderCell(row.cells[i], linked, firstId)
                              : "");
    html += fmt::format(
        "<td class=\"bar\"><div style=\"width:{:.1f}%\"></div></td></tr>\n",
        row.bar > 0 ? 100 * row.bar / longestBar : 0);
  }
  html += "</table>";
  if (table.omitted != 0)
    html += fmt::format("<p>and {} more</p>", formatCount(table.omitted));
  return html + "</div>\n";
}

static std::string renderFigures(const Section &section) {
  std::string html;
  for (const Section::Figure &figure : section.figures)
    html += fmt::format("<div><dt>{}</dt><dd>{}{}</dd></div>",
                        escapeHtml(figure.label), escapeHtml(figure.value),
                        figure.note.empty()
                            ? ""
                            : "<small>" + escapeHtml(figure.note) + "</small>");
  return "<dl>" + html + "</dl>\n";
}

static std::string renderChartsOf(const Section &section) {
  return fmt::format("<div class=\"charts\">{}</div>\n",
                     renderCharts(*section.statistics));
}

static std::string renderSection(const Section &section, size_t id,
                                 bool hasCharts) {
  std::string html = fmt::format("<section id=\"s{}\"><h2>{}</h2>\n", id,
                                 escapeHtml(section.title));
  if (section.statistics) {
    html += fmt::format("<p>{}</p>",
                        escapeHtml(section.statistics->kind.record->summary));
    html += renderFigures(section);
    if (hasCharts)
      html += renderChartsOf(section);
  }
  for (const Table &table : section.tables)
    html += renderTable(table);
  return html + "</section>\n";
}

/// `lead` is the section whose charts it shows, if any.
static std::string renderOverview(const Section &overview,
                                  const Section *lead) {
  std::string html = overview.figures.empty() ? "" : renderFigures(overview);
  for (const std::string &remark : overview.remarks)
    html += fmt::format("<p class=\"remark\">{}</p>\n", escapeHtml(remark));
  if (lead)
    html += renderChartsOf(*lead);
  for (const Table &table : overview.tables)
    html += renderTable(table);
  if (html.empty())
    return "";
  return fmt::format("<section><h2>{}</h2>\n{}</section>\n",
                     escapeHtml(overview.title), html);
}

std::string renderPage(const std::vector<Report> &reports) {
  std::string body;
  size_t id = 0;
  for (const Report &report : reports) {
    const Section *lead = nullptr;
    if (!report.sections.empty() && report.sections[0].statistics &&
        report.sections[0].statistics->kind.record->meaning.activity ==
            Activity::Collection)
      lead = report.sections.data();
    body += fmt::format("<h1>{}</h1>\n{}<section>{}</section>\n",
                        escapeHtml(report.title),
                        renderOverview(report.overview, lead),
                        renderTable(report.kinds, report.sections, id));
    for (const Section &section : report.sections)
      body += renderSection(section, id++, /*hasCharts=*/&section != lead);
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title} - vmtrace stats</title>
<style>{style}</style>
</head>
<body>
{body}</body>
</html>
)",
                     fmt::arg("title", escapeHtml(reports.front().title)),
                     fmt::arg("style", style), fmt::arg("body", body));
}

} // namespace tracegen
